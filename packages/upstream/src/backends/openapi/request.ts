import { randomUUID } from 'node:crypto'
import { writeJson } from '@roomkey/http'
import { hasDotSegment, invalidArguments } from '@roomkey/tools'
import { isRecord, textOf } from '../../loose-json.js'
import type { Arguments } from '../backend.js'
import { headerValue } from '../header-values.js'
import type { Sending } from '../http.js'
import { isJsonType, type Parameter, type Route } from './route.js'

type Pair = readonly [name: string, text: string]
type Escape = (text: string) => string
interface Given extends Parameter {
  readonly name: string
  readonly value: unknown
}

const DELIMITERS: Readonly<Record<string, string>> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' }
const escaped: Escape = (text) => encodeURIComponent(text.toWellFormed())
const verbatim: Escape = (text) => text
const joined = (pairs: readonly Pair[], by: string): string => pairs.map((pair) => pair.join('=')).join(by)

/** The `form` family of OpenAPI's styles, for a query, a cookie or a form. */
function pairsOf({ name, value, style = 'form', explode = style === 'form' }: Given, encode: Escape): Pair[] {
  const pair = (key: string, inner: unknown): Pair => [encode(key), encode(textOf(inner))]
  if (style === 'json') return [pair(name, writeJson(value))]
  if (typeof value !== 'object') return [pair(name, value)]
  if (isRecord(value) && (explode || style === 'deepObject')) {
    return Object.entries(value).map(([key, inner]) => pair(style === 'deepObject' ? `${name}[${key}]` : key, inner))
  }
  const items = Array.isArray(value) ? value : Object.entries(Object(value)).flat()
  if (explode) return items.map((item) => pair(name, item))
  const delimiter = DELIMITERS[style]
  const text = items.map((item) => encode(textOf(item))).join(delimiter ? encode(delimiter) : ',')
  return items.length > 0 ? [[encode(name), text]] : []
}

/** The `simple`, `label` and `matrix` styles, for a path or a header. */
function expansionOf(given: Given, encode: Escape): string {
  const { value, style = 'simple', explode = false } = given
  const pairs = pairsOf({ ...given, explode }, encode)
  if (style === 'matrix') return `;${joined(pairs, ';')}`
  const parts = pairs.map((pair) => (explode && isRecord(value) ? pair.join('=') : pair[1]))
  return style === 'label' ? `.${parts.join('.')}` : parts.join(',')
}

/** An object that is spread over the query must not take the place of another parameter. */
function spread(given: readonly Given[], fixed: URLSearchParams, encode: Escape): Pair[] {
  const names = [...given.map(({ name }) => name), ...fixed.keys()].map((name) => encode(name).toLowerCase())
  return given.flatMap((each) => {
    const pairs = pairsOf(each, encode)
    const usurper = pairs.find(([name]) => name !== encode(each.name) && names.includes(name.toLowerCase()))
    if (usurper) throw invalidArguments([`${each.name}: leave out ${usurper[0]}`])
    return pairs
  })
}

function bodyOf({ sends, whole }: Route, given: readonly Given[]): { type: string; body: string } | undefined {
  const members = given.filter((each) => each.in === 'body' || each.in === 'form')
  if (!sends || (whole && members.length === 0)) return undefined
  const value = whole ? members[0]?.value : Object.fromEntries(members.map(({ name, value }) => [name, value]))
  if (isJsonType(sends)) return { type: sends, body: writeJson(value) }
  if (sends.startsWith('text/')) return { type: sends, body: textOf(value) }
  const none = new URLSearchParams()
  if (!sends.startsWith('multipart/')) return { type: sends, body: joined(spread(members, none, escaped), '&') }
  const boundary = randomUUID()
  const parts = spread(members, none, verbatim).map(
    ([name, text]) =>
      `--${boundary}\r\nContent-Disposition: form-data; name="${name.replace(/["\r\n]/g, escaped)}"\r\n\r\n${text}\r\n`,
  )
  return { type: `${sends}; boundary=${boundary}`, body: `${parts.join('')}--${boundary}--\r\n` }
}

/** The request for one call, with each parameter escaped and serialised as the document says. */
export function requestOf(
  base: URL,
  route: Route,
  args: Arguments,
): Pick<Sending, 'url' | 'method' | 'headers' | 'body'> {
  const given = Object.entries(route.parameters)
    .map(([argument, parameter]): Given => {
      const value = Object.hasOwn(args, argument) ? args[argument] : parameter.default
      return { name: argument, ...parameter, value }
    })
    .filter(({ in: place, value }) => value !== undefined && (value !== null || place === 'body'))
  const at = (place: Parameter['in']): Given[] => given.filter((each) => each.in === place)

  const path = route.path.replace(/[?#].*/, '').replace(/\{([^}]*)\}/g, (_, name: string) => {
    const parameter = at('path').find((each) => each.name === name)
    const text = parameter ? expansionOf(parameter, escaped) : ''
    // Escaping leaves dots as they are, and a blank would name the collection in place of one record.
    if (/^(%20)*$/.test(text) || hasDotSegment(text))
      throw invalidArguments([`${name}: give a value, with no dot segment`])
    return text
  })
  const fixed = new URLSearchParams(`${base.search}&${/\?([^#]*)/.exec(route.path)?.[1] ?? ''}`)
  const query = [fixed.toString(), joined(spread(at('query'), fixed, escaped), '&')].filter(Boolean).join('&')
  const cookie = joined(spread(at('cookie'), new URLSearchParams(), escaped), '; ')
  const { type, body } = bodyOf(route, given) ?? {}

  return {
    url: new URL(`${base.origin}${base.pathname.replace(/\/$/, '')}${path}${query && `?${query}`}`),
    method: route.method,
    headers: {
      ...Object.fromEntries(
        at('header').map((each) => [each.name.toLowerCase(), headerValue(expansionOf(each, verbatim))]),
      ),
      ...(cookie && { cookie }),
      ...(type && { 'content-type': type }),
      accept: 'application/json, */*;q=0.5',
    },
    body,
  }
}
