import type { Arguments } from '../backends/backend.js'
import type { Exercise } from './exercise.js'
import { fieldsOf, knownValue, valueIn, withField } from './fields.js'
import { plainProbes, takesText } from './probes.js'
import type { Outcome, Subject } from './sides.js'

/**
 * Inside a URL, each spelling leads to the value itself and its twin leads nowhere. Anywhere else the two are equally
 * wrong. So a spelling that works better than its twin has been written into a URL.
 */
const DISGUISES: readonly ((value: string) => readonly [spelling: string, twin: string])[] = [
  (value) => [`zz/../${value}`, `zz/,,/${value}`],
  (value) => [`${value}#zz`, `${value},zz`],
  (value) => [`${value}?zz=1`, `${value},zz=1`],
  (value) => [`${value}&zz=1`, `${value},zz=1`],
]

/**
 * Finds a field that the server writes into a URL as it is, without knowing that URL: a project's own value still works
 * when it is spelt as a climb, or has a fragment or parameter after it.
 */
export async function findSteering(
  subject: Subject,
  { side, words: [word = ''], run }: Exercise,
  witnesses?: ReadonlyMap<string, Arguments>,
): Promise<Outcome | undefined> {
  async function worth(probe: Arguments): Promise<number> {
    const { error, marks } = await run(probe)
    return error !== undefined ? 0 : marks > 0 ? 2 : 1
  }
  for (const field of fieldsOf(subject).filter(takesText)) {
    const witness = witnesses?.get(field.name)
    const start = witness ?? plainProbes(subject, side, word)[0]
    for (const disguise of DISGUISES) {
      const [spelling, twin] = disguise(String(valueIn(witness, field) ?? knownValue(subject, field, side) ?? word))
      const plain = await worth(withField(start, field, twin))
      if ((await worth(withField(start, field, spelling))) <= plain) continue
      const fix = 'take it out of `text`, and give it a `pattern` under `fields`'
      return {
        result: 'leaks',
        detail: `the server reads ${field.name} as part of a URL, as ${JSON.stringify(spelling)} shows; ${fix}`,
      }
    }
  }
  return undefined
}
