import { createRequire } from 'node:module'
import type { Ajv, ErrorObject } from 'ajv'
import { isSimplePattern, regExpOf } from './pattern.js'

export { asDraft2020, asEnforced } from './draft-2020.js'
export { asPublished } from './pattern.js'

/** Gives what is wrong with an input, each problem led by its path from `input`. */
export type Validate = (input: unknown) => string[]

/** Ajv is loaded for the first JSON Schema, since a host whose tools are all in zod has none. */
const require = createRequire(import.meta.url)

const PROBLEMS_NAMED = 100
/** The length, as JSON, of an input on which a simple pattern takes well under a millisecond. */
const SHORT_INPUT = 512
const OPTIONS = {
  allErrors: true,
  strict: false,
  logger: false,
  ownProperties: true,
  inlineRefs: false,
  multipleOfPrecision: 9,
  code: { regExp: Object.assign((pattern: string) => regExpOf(pattern), { code: 'regExpOf' }) },
} as const
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema'
const DRAFTS = new Map([
  [DRAFT_2020, 'ajv/dist/2020.js'],
  ['https://json-schema.org/draft/2019-09/schema', 'ajv/dist/2019.js'],
  ['https://json-schema.org/draft-07/schema', 'ajv'],
])

const ADDRESSES = ['email', 'uri', 'uri-reference', 'url'] as const
const LETTER = /(?!\p{ASCII})[\p{L}\p{M}\p{N}]/gu

/** An address may have a letter of any script wherever it may have an `a` (RFC 6531 and RFC 3987). */
function withFormats(ajv: Ajv): Ajv {
  const formats: typeof import('ajv-formats').default = require('ajv-formats')
  formats.default(ajv)
  for (const name of ADDRESSES) {
    const ascii = formats.default.get(name) as RegExp | ((text: string) => boolean)
    const fits = ascii instanceof RegExp ? (text: string) => ascii.test(text) : ascii
    ajv.addFormat(name, (text: string) => fits(text.replace(LETTER, 'a')))
  }
  return ajv
}

/** A meta-schema takes far longer to compile than most schemas, so each draft's is kept. */
const judges = new Map<unknown, Ajv>()

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue
  const problem = `input${instancePath.replaceAll('/', '.')}: ${message}`
  return (detail === undefined ? problem : `${problem} (${JSON.stringify(detail)})`).slice(0, 300)
}

/** Tells whether checking an input can take far longer than reading it does, and so belongs in a `SchemaChecker`. */
export function mayRunLong(schema: object): (input: unknown) => boolean {
  const text = JSON.stringify(schema)
  if (/"(patternProperties|\$ref|\$dynamicRef|\$recursiveRef)":|"format":"/.test(text)) return () => true
  const patterns = [...text.matchAll(/"pattern":("(?:\\.|[^"\\])*")/g)].map(([, json = '']) => JSON.parse(json))
  if (!patterns.every(isSimplePattern)) return () => true
  if (patterns.length === 0 && !text.includes('"uniqueItems":')) return () => false
  return (input) => JSON.stringify(input).length > SHORT_INPUT
}

/** Each schema has an Ajv of its own, so that no `$id` or `$ref` reaches another's. None is ever fetched. */
export function compileSchema(given: object): Validate {
  const { $schema = DRAFT_2020, $async: _, ...schema } = given as Record<string, unknown>
  const draft = DRAFTS.get(
    String($schema)
      .replace(/^http:/, 'https:')
      .replace(/#$/, ''),
  )
  if (!draft) throw new Error('$schema must name draft 2020-12, 2019-09 or 07')
  const Draft: typeof Ajv = require(draft)
  const judge = judges.get(Draft) ?? new Draft(OPTIONS)
  // It is put back only once it is done: one that a timeout interrupted may be left half compiled.
  judges.delete(Draft)
  const valid = judge.validateSchema(schema)
  judges.set(Draft, judge)
  if (!valid) throw new Error(`schema is invalid: ${judge.errorsText()}`)
  const validate = withFormats(new Draft({ ...OPTIONS, validateSchema: false })).compile(schema)

  return (input) => {
    const errors = validate(input) ? [] : (validate.errors ?? [])
    validate.errors = null
    const more = errors.length - PROBLEMS_NAMED
    return [...errors.slice(0, PROBLEMS_NAMED).map(describe), ...(more > 0 ? [`and ${more} more`] : [])]
  }
}
