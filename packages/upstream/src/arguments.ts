import { compileSchema, invalidArguments, mayRunLong, type ObjectSchema, SchemaChecker } from '@roomkey/tools'

/** One thread for all upstreams. It starts when first needed, and keeps no process alive. */
const checker = new SchemaChecker()

/** Refuses arguments that the shown schema does not allow. A schema that is not valid throws at once. */
export function argumentCheck(
  shown: ObjectSchema,
  dialect: string | undefined,
): (given: object, account: string) => Promise<void> {
  const schema = { $schema: dialect, ...shown }
  const validate = compileSchema(schema)
  const offTheLoop = mayRunLong(schema)

  return async (given, account) => {
    const strangers = Object.keys(given).filter((field) => !Object.hasOwn(shown.properties ?? {}, field))
    const verdict = offTheLoop ? await checker.check(account, schema, given) : { problems: validate(given) }
    const found = 'unusable' in verdict ? [`input: they cannot be checked, as ${verdict.unusable}`] : verdict.problems
    const problems = [
      ...strangers.map((field) => `${field.slice(0, 100)}: there is no such argument`),
      ...found.map((problem) => problem.replace(/^input(\.?)/, (_, inner) => (inner ? '' : 'arguments'))),
    ]
    if (problems.length > 0) throw invalidArguments(problems)
  }
}
