import { createContext, Script } from 'node:vm'
import { parentPort } from 'node:worker_threads'
import { LRUCache } from 'lru-cache'
import { compileSchema, type Validate } from './compile.js'

export interface Question {
  readonly id: number
  /** As JSON text. */
  readonly schema: string
  readonly input: unknown
  readonly limitMs: number
}

/** What is wrong with the input, or else why the schema could not tell. */
export type Verdict = { readonly problems: string[] } | { readonly unusable: string }

export interface Answer {
  readonly id: number
  readonly verdict: Verdict
  /** Without the time to compile the schema, which is no doing of the caller's. */
  readonly checkMs: number
}

const COMPILE_MS = 5000

const validators = new LRUCache<string, Validate>({ max: 500 })
const context = createContext()
const script = new Script('work()')

/** Only a script's timeout can interrupt a regular expression. */
function within<Result>(timeout: number, work: () => Result): Result {
  return script.runInContext(Object.assign(context, { work }), { timeout })
}

function reasonOf({ code, name, message }: NodeJS.ErrnoException): string {
  if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'checking takes too long'
  return name === 'RangeError' ? 'a $ref leads round in a circle' : message.slice(0, 1000)
}

function judge({ id, schema, input, limitMs }: Question): Answer {
  let start = performance.now()
  let verdict: Verdict
  try {
    const validate = validators.get(schema) ?? within(COMPILE_MS, () => compileSchema(JSON.parse(schema)))
    validators.set(schema, validate)
    start = performance.now()
    verdict = { problems: within(limitMs, () => validate(input)) }
  } catch (error) {
    verdict = { unusable: reasonOf(error as Error) }
  }
  return { id, verdict, checkMs: performance.now() - start }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage(judge(question)))
