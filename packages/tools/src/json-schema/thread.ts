import { createContext, Script } from 'node:vm'
import { parentPort } from 'node:worker_threads'
import { LRUCache } from 'lru-cache'
import { compileSchema, type Validate } from './compile.js'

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

const validators = new LRUCache<string, Validate>({ max: 500 })
const context = createContext()
const script = new Script('work()')

/** Only a script's timeout can interrupt a regular expression. */
function within<Result>(timeout: number, work: () => Result): Result {
  return script.runInContext(Object.assign(context, { work }), { timeout })
}

function judge({ schema, input }: Question): Verdict {
  try {
    const validate = validators.get(schema) ?? within(COMPILE_MS, () => compileSchema(JSON.parse(schema)))
    validators.set(schema, validate)
    return { problems: within(CHECK_MS, () => validate(input)) }
  } catch (error) {
    const { code, name, message } = error as NodeJS.ErrnoException
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return { unusable: 'checking takes too long' }
    return { unusable: name === 'RangeError' ? 'a $ref leads round in a circle' : message.slice(0, 1000) }
  }
}

parentPort?.on('message', (question: Question) => parentPort?.postMessage([question.id, judge(question)]))
