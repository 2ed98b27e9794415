import { createContext, Script } from 'node:vm'
import { parentPort } from 'node:worker_threads'
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv'
import { Ajv2019 } from 'ajv/dist/2019.js'
import { Ajv2020 } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'
import { LRUCache } from 'lru-cache'

export interface Question {
  readonly id: number
  /** As JSON text. */
  readonly schema: string
  readonly input: unknown
}

/** What is wrong with the input, or else why the schema could not tell. */
export type Verdict = { readonly problems: string[] } | { readonly unusable: string }

const CHECK_MS = 500
const COMPILE_MS = 5000
const PROBLEMS_NAMED = 100
const DRAFT_2020 = 'https://json-schema.org/draft/2020-12/schema'
const DRAFTS = new Map([
  [DRAFT_2020, Ajv2020],
  ['https://json-schema.org/draft/2019-09/schema', Ajv2019],
  ['https://json-schema.org/draft-07/schema', Ajv],
])

const validators = new LRUCache<string, ValidateFunction>({ max: 500 })
const context = createContext()
const script = new Script('work()')

/** Only a script's timeout can interrupt a regular expression. */
function within<Result>(timeout: number, work: () => Result): Result {
  return script.runInContext(Object.assign(context, { work }), { timeout })
}

/** Each schema has an Ajv of its own, so that no `$id` or `$ref` reaches another project's. None is ever fetched. */
function compile(text: string): ValidateFunction {
  const { $schema = DRAFT_2020, $async: _, ...schema } = JSON.parse(text)
  const Draft = DRAFTS.get(
    String($schema)
      .replace(/^http:/, 'https:')
      .replace(/#$/, ''),
  )
  if (!Draft) throw new Error('$schema must name draft 2020-12, 2019-09 or 07')
  const ajv = new Draft({ allErrors: true, strict: false, logger: false, ownProperties: true, inlineRefs: false })
  return formats.default(ajv).compile(schema)
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues ?? params.allowedValue
  const problem = `input${instancePath.replaceAll('/', '.')}: ${message}`
  return (detail === undefined ? problem : `${problem} (${JSON.stringify(detail)})`).slice(0, 300)
}

function judge({ schema, input }: Question): Verdict {
  try {
    const validate = validators.get(schema) ?? within(COMPILE_MS, () => compile(schema))
    validators.set(schema, validate)
    const errors = within(CHECK_MS, () => validate(input)) ? [] : (validate.errors ?? [])
    validate.errors = null
    const more = errors.length - PROBLEMS_NAMED
    return { problems: [...errors.slice(0, PROBLEMS_NAMED).map(describe), ...(more > 0 ? [`and ${more} more`] : [])] }
  } catch (error) {
    const { code, name, message } = error as NodeJS.ErrnoException
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return { unusable: 'checking takes too long' }
    return { unusable: name === 'RangeError' ? 'a $ref leads round in a circle' : message.slice(0, 1000) }
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage([question.id, judge(question)]))
