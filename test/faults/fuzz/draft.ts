import { encode, type Fields } from '../../kit/index.js'
import type { Dice } from './dice.js'
import { oddText, spoilText, spoilValue } from './values.js'

/** A request that is still in parts, so that one of them can be spoiled. */
export interface Draft {
  method: string
  path: string
  query?: Record<string, unknown>
  headers?: Record<string, string | undefined>
  json?: any
  form?: Record<string, unknown>
  /** Changes the body once it is text. */
  garble?(text: string): string
}

/** One thing that a caller can do. */
export interface Target {
  name: string
  /** A request that should succeed, or is likely to. */
  draft(dice: Dice): Draft | Promise<Draft>
  /** Whether making a draft takes requests of its own. */
  costly?: boolean
  /** Hears why an unspoiled request was refused. */
  learn?(refusal: string): void
  /** Puts back what a success used up. */
  restore?(): Promise<unknown>
}

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']
const HEADERS = 'accept authorization content-encoding content-type cookie origin referer x-forwarded-for x-request-id'
const TYPES = ['application/json', 'application/x-www-form-urlencoded', 'text/plain', 'multipart/form-data', ';']

function spoilPath({ path }: Draft, dice: Dice): Partial<Draft> {
  const parts = path.split('/')
  const at = 1 + Math.max(dice.below(parts.length - 1), dice.below(parts.length - 1))
  const text = spoilText(String(parts[at]), dice).toWellFormed()
  return { path: parts.with(at, dice.oneIn(4) ? text.replace(/[^!-~]/g, '%ff') : encodeURIComponent(text)).join('/') }
}

function spoilHeader({ headers = {} }: Draft, dice: Dice): Partial<Draft> {
  const name = dice.pick([...Object.keys(headers), dice.pick(HEADERS.split(' '))])
  const value = name === 'content-type' ? dice.pick(TYPES) : spoilText(headers[name] ?? '', dice)
  return { headers: { ...headers, [name]: value.replace(/[^ -~\x80-\xff]/g, '\xff') } }
}

function spoilFields(draft: Draft, dice: Dice): Partial<Draft> {
  if (draft.form) return { form: Object(spoilValue(draft.form, dice)) }
  if (draft.json === undefined) return spoilQuery(draft, dice)
  // Most of what an MCP server reads lies in a tool's arguments.
  const { params } = Object(draft.json)
  if (!params?.arguments || dice.oneIn(3)) return { json: spoilValue(draft.json, dice) }
  return { json: { ...draft.json, params: { ...params, arguments: spoilValue(params.arguments, dice) } } }
}

function spoilQuery({ query = {} }: Draft, dice: Dice): Partial<Draft> {
  return { query: Object(spoilValue(query, dice)) }
}

function spoilBody(_: Draft, dice: Dice): Partial<Draft> {
  const [cut, odd] = [dice.below(100) / 100, oddText(dice)]
  const ways: Draft['garble'][] = [
    (text) => text.slice(0, text.length * cut),
    (text) => `\ufeff${text}`,
    (text) => `[${text},${text}]`,
    (text) => `${text}&${text}`,
    () => '['.repeat(10_000) + ']'.repeat(10_000),
    () => odd,
    (text) => text.padEnd(1_100_000),
  ]
  return { garble: dice.pick(ways) }
}

const spoilMethod = (_: Draft, dice: Dice): Partial<Draft> => ({ method: dice.pick(METHODS) })

const SPOILERS = [
  ...Array.from({ length: 11 }, () => spoilFields),
  ...[spoilPath, spoilPath, spoilPath, spoilHeader, spoilHeader, spoilQuery, spoilBody, spoilMethod],
]

/** Makes up to three things wrong, and sometimes none. */
export function spoil(draft: Draft, dice: Dice): Draft {
  const spoiled = { ...draft }
  for (let left = dice.pick([0, 1, 1, 1, 1, 2, 3]); left > 0; left--)
    Object.assign(spoiled, dice.pick(SPOILERS)(spoiled, dice))
  return spoiled
}

/**
 * The request as it is sent. Two kinds of field are put right last. Whatever text stands in a `url` becomes the test's
 * own endpoint, so that the server is never sent anywhere else, and a wait that would be honoured becomes none.
 */
export function toWire({ method, path, query, headers, json, form, garble = String }: Draft, endpoint: string) {
  function harmless(name: string, value: unknown): unknown {
    if (/(^u|U|_u)rl$/.test(name) && typeof value === 'string') return endpoint
    return /^wait/.test(name) && typeof value !== 'object' && Number(value) > 0 ? 0 : value
  }
  const text = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value))
  const fields = (given: object = {}): Fields =>
    Object.fromEntries(
      Object.entries(given).map(([name, value]) => [name, [harmless(name, value) ?? []].flat().map(text)]),
    )

  const search = encode(fields(query))
  const body = form ? encode(fields(form)) : JSON.stringify(json, harmless)
  const type = form ? 'application/x-www-form-urlencoded' : 'application/json'
  return {
    method,
    path: search ? `${path}?${search}` : path,
    headers: { ...(body !== undefined && { 'content-type': type }), ...headers },
    body: body === undefined || method === 'GET' || method === 'HEAD' ? undefined : garble(body),
  }
}
