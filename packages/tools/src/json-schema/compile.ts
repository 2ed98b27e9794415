import { Ajv, type ErrorObject } from 'ajv'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'

/** Gives what is wrong with an input, each problem led by its path from `input`. */
export type Validate = (input: unknown) => string[]

const PROBLEMS_NAMED = 100
const OPTIONS = { allErrors: true, strict: false, logger: false, ownProperties: true, inlineRefs: false } as const
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema'
const DRAFTS = new Map([
  [DRAFT_2020, Ajv2020],
  ['https://json-schema.org/draft/2019-09/schema', Ajv2019],
  ['https://json-schema.org/draft-07/schema', Ajv],
])

/** A meta-schema takes far longer to compile than most schemas, so each draft's is kept. */
const judges = new Map<unknown, Ajv>()

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue
  const problem = `input${instancePath.replaceAll('/', '.')}: ${message}`
  return (detail === undefined ? problem : `${problem} (${JSON.stringify(detail)})`).slice(0, 300)
}

/** Whether a check can take far longer than reading its input does, and so belongs in a `SchemaChecker`. */
export function mayRunLong(schema: object): boolean {
  return /"(pattern|patternProperties|format|uniqueItems|\$ref|\$dynamicRef|\$recursiveRef)":/.test(
    JSON.stringify(schema),
  )
}

/** Each schema has an Ajv of its own, so that no `$id` or `$ref` reaches another's. None is ever fetched. */
export function compileSchema(given: object): Validate {
  const { $schema = DRAFT_2020, $async: _, ...schema } = given as Record<string, unknown>
  const Draft = DRAFTS.get(
    String($schema)
      .replace(/^http:/, 'https:')
      .replace(/#$/, ''),
  )
  if (!Draft) throw new Error('$schema must name draft 2020-12, 2019-09 or 07')
  const judge = judges.get(Draft) ?? new Draft(OPTIONS)
  // It is put back only once it is done: one that a timeout interrupted may be left half compiled.
  judges.delete(Draft)
  const valid = judge.validateSchema(schema)
  judges.set(Draft, judge)
  if (!valid) throw new Error(`schema is invalid: ${judge.errorsText()}`)
  const validate = formats.default(new Draft({ ...OPTIONS, validateSchema: false })).compile(schema)

  return (input) => {
    const errors = validate(input) ? [] : (validate.errors ?? [])
    validate.errors = null
    const more = errors.length - PROBLEMS_NAMED
    return [...errors.slice(0, PROBLEMS_NAMED).map(describe), ...(more > 0 ? [`and ${more} more`] : [])]
  }
}
