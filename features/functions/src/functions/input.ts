import {
  asEnforced,
  compileSchema,
  invalidArguments,
  isToolError,
  mayRunLong,
  type ProjectContext,
  type SchemaChecker,
  tidy,
  type Validate,
} from '@roomkey/tools'
import { LRUCache } from 'lru-cache'

type Input = Readonly<Record<string, unknown>>

/** A schema and an input up to this length take less time to check than to hand to another thread. */
const SMALL = 2048

/** A published schema as it is enforced, with what is worked out from it once. */
interface Enforced {
  readonly schema: object
  /** Whether this input can be checked on the main thread. */
  isQuick(input: Input): boolean
  validate?: Validate
}

const enforced = new LRUCache<string, Enforced>({
  max: 200,
  memoMethod(text) {
    const schema = asEnforced(JSON.parse(text))
    const isSlow = JSON.stringify(schema).length <= SMALL ? mayRunLong(schema) : () => true
    return { schema, isQuick: (input) => !isSlow(input) && JSON.stringify(input).length <= SMALL }
  },
})

async function problemsOf(
  checker: SchemaChecker,
  known: Enforced,
  input: Input,
  { account, call }: ProjectContext,
): Promise<string[]> {
  if (known.isQuick(input)) {
    known.validate ??= compileSchema(known.schema)
    return known.validate(input)
  }
  const verdict = await checker.check(account.id, known.schema, input, call)
  return 'unusable' in verdict ? [`input: it cannot be checked, as ${verdict.unusable}`] : verdict.problems
}

/** Gives a function's input as it was meant, or throws every problem with it, and the schema. */
export async function checkedInput(
  checker: SchemaChecker,
  published: object,
  given: Input,
  context: ProjectContext,
): Promise<Input> {
  const known = enforced.memo(JSON.stringify(published))
  const problems: string[] = []
  let input = given
  try {
    input = tidy(known.schema, given, { writes: true, open: true }).args
  } catch (error) {
    if (!isToolError(error)) throw error
    problems.push(`input.${error.message}`)
  }
  problems.push(...(await problemsOf(checker, known, input, context)))
  if (problems.length > 0) throw invalidArguments(problems, { input_schema: published })
  return input
}
