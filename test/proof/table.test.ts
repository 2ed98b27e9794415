import { readFileSync } from 'node:fs'
import t from 'tap'
import { MUTATIONS, mutatedSources } from './table.js'

const NUMBERS = Array.from({ length: 35 }, (_, index) => index + 1)

const rows = [...readFileSync('docs/guarantees.md', 'utf8').matchAll(/^\| (\d+) \| .* \| (.*) \|$/gm)]
const cited = rows.flatMap(([, guarantee, tests = '']) =>
  tests.split('<br>').map((entry) => {
    const [, file = '', test = ''] = /^\[.+?\]\(\.\.\/(.+?)\): (.+)$/.exec(entry) ?? []
    return { guarantee: Number(guarantee), file, test }
  }),
)
const numbersOf = (list: { guarantee: number }[]) => [...new Set(list.map(({ guarantee }) => guarantee))]

t.test('every guarantee is documented, and has a mutation', async (t) => {
  t.strictSame(numbersOf(cited), NUMBERS)
  t.strictSame(numbersOf(MUTATIONS), NUMBERS)
})

t.test('every test that docs/guarantees.md names exists', async (t) => {
  // A test that runs once for each client has the client's name after its own, in brackets.
  const exists = ({ file, test }: (typeof cited)[number]) =>
    [`'${test}'`, `\`${test} (`].some((name) => readFileSync(file, 'utf8').includes(name))
  t.strictSame(
    cited.filter((entry) => !exists(entry)),
    [],
  )
})

t.test('every mutation’s test stands beside its guarantee in docs/guarantees.md', async (t) => {
  const isCited = ({ guarantee, file, test }: (typeof cited)[number]) =>
    cited.some((entry) => entry.guarantee === guarantee && entry.file === file && entry.test === test)
  t.strictSame(
    MUTATIONS.filter((mutation) => !isCited(mutation)),
    [],
  )
})

t.test('every mutation’s text still occurs in its source, once', async (t) => {
  t.strictSame(
    MUTATIONS.flatMap((mutation) => {
      try {
        mutatedSources(mutation)
        return []
      } catch (error) {
        return `${mutation.guarantee}, ${mutation.rule}: ${(error as Error).message}`
      }
    }),
    [],
  )
})
