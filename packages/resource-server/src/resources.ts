import type { CallToolResult, ContentBlock, ReadResourceResult } from '@modelcontextprotocol/sdk/types.js'
import {
  type Action,
  contextOf,
  invalidArguments,
  isToolError,
  listedHeading,
  NO_CALL,
  type Resource,
  readCursor,
  writeCursor,
} from '@roomkey/tools'
import { z } from 'zod'
import { tidyArguments } from './arguments.js'
import type { RunningCall } from './call.js'
import type { Entry } from './catalog.js'
import { enter } from './enter.js'
import { RpcError } from './errors.js'
import { catalogOf, type Exchange } from './exchange.js'
import { asToolError } from './tool-error.js'

type Result = Record<string, unknown>
type Variables = Record<string, string>

const positionSchema = z.tuple([z.string(), z.string()])

export const isLink = (part: ContentBlock): boolean => part.type === 'resource_link'

/** A variable that does not fit its type names nothing. */
const meansAbsent = (error: unknown): boolean =>
  isToolError(error) && (error.code === 'not_found' || error.code === 'invalid_arguments')

export function filled({ flight }: Exchange, resource: Resource): Readonly<Variables> {
  return resource.fill?.(contextOf(flight.admission, NO_CALL) as never) ?? {}
}

/** The free variables, if the bound ones are this connection's. */
export function unbound<Value>(
  given: Readonly<Record<string, Value>>,
  bound: Readonly<Variables>,
): Record<string, Value> | undefined {
  const entries = Object.entries(given)
  const isOwn = entries.every(([name, value]) => !Object.hasOwn(bound, name) || bound[name] === value)
  return isOwn ? Object.fromEntries(entries.filter(([name]) => !Object.hasOwn(bound, name))) : undefined
}

function variablesIn(exchange: Exchange, resource: Resource, uri: string): Variables | undefined {
  const variables = resource.template.match(uri)
  return variables && unbound(variables, filled(exchange, resource))
}

/** The first admitted resource that a URI fits. What is hidden takes no part, so it cannot be told from what is absent. */
function resolve(exchange: Exchange, uri: string): (Entry<Resource> & { variables: Variables }) | undefined {
  for (const entry of catalogOf(exchange).resources) {
    const variables = variablesIn(exchange, entry.offering, uri)
    if (variables) return { ...entry, variables }
  }
  return undefined
}

const isFixed = ({ template, bound = [] }: Resource): boolean =>
  template.variables.every((name) => bound.includes(name))

function listed(exchange: Exchange, resource: Resource, key: 'uri' | 'uriTemplate'): object {
  const { template, mimeType } = resource
  return { ...listedHeading(resource), [key]: template.fill(filled(exchange, resource)), mimeType }
}

/** A client can ask for a scope only by reading what needs it, so that is listed too. */
function shown(exchange: Exchange): Resource[] {
  const { resources, oneScopeAway } = catalogOf(exchange)
  const wanting = oneScopeAway.flatMap(({ offering }) => (offering.form === 'resource' ? offering : []))
  return [...resources.map(({ offering }) => offering), ...wanting]
}

export function listTemplates(exchange: Exchange): Result {
  const templates = shown(exchange).filter((resource) => !isFixed(resource))
  return { resourceTemplates: templates.map((resource) => listed(exchange, resource, 'uriTemplate')) }
}

/** The fixed resources, and then what each template lists, up to the first that has more. */
export async function listResources(
  exchange: Exchange,
  cursor: string | undefined,
  call: RunningCall,
): Promise<Result> {
  const listers = catalogOf(exchange).resources.flatMap(({ offering }) => (offering.list ? offering : []))
  call.lastsWhile((later) => {
    const { resources } = exchange.gate.catalogFor(later)
    return listers.every(({ name }) => resources.some(({ offering }) => offering.name === name))
  })
  const [name, inner] = readCursor(cursor, positionSchema) ?? []
  const start = name === undefined ? 0 : listers.findIndex((each) => each.name === name)
  if (start < 0) throw invalidArguments(['cursor: it is no longer of use, so list again without it'])

  const fixed = name === undefined ? shown(exchange).filter((each) => isFixed(each) && !each.list) : []
  const resources = fixed.map((resource) => listed(exchange, resource, 'uri'))
  for (const lister of listers.slice(start)) {
    await call.confirm()
    const page = await lister.list?.(lister.name === name ? inner : undefined, contextOf(call.admission, call) as never)
    const own = page?.resources.filter(({ uri }) => variablesIn(exchange, lister, uri)) ?? []
    if (own.length !== page?.resources.length) {
      exchange.request.log.warn(`The resource ${lister.name} listed URIs that it cannot read, which were left out.`)
    }
    resources.push(...own.map((each) => ({ description: lister.description, mimeType: lister.mimeType, ...each })))
    if (page?.nextCursor) return { resources, nextCursor: writeCursor([lister.name, page.nextCursor]) }
  }
  return { resources }
}

export async function readResource(exchange: Exchange, uri: string, call: RunningCall): Promise<Result> {
  const found = resolve(exchange, uri)
  let contents: ReadResourceResult['contents'] | undefined
  try {
    if (found) {
      const { tool, offering, variables } = found
      const { args, admission } = await enter(exchange, call, tool, tool.actions[0] as Action<never>, variables)
      contents = await offering.read(args, contextOf(admission, call) as never, uri)
    }
  } catch (error) {
    if (!meansAbsent(error)) throw error
  }
  if (!contents?.length) throw new RpcError(call.peer.notFound, 'Resource not found', { uri })
  return { contents }
}

/** Whether `resources/read` would give something for this URI, on this request. */
async function isReadable(exchange: Exchange, call: RunningCall, uri: string): Promise<boolean> {
  await call.confirm()
  const found = resolve(exchange, uri)
  if (!found) return false
  const { tool, offering, variables } = found
  const context = contextOf(exchange.flight.admission, { ...NO_CALL, signal: call.signal }) as never
  try {
    const { args } = tidyArguments(exchange, tool, tool.actions[0] as Action<never>, variables)
    if (offering.has) return await offering.has(args, context, uri)
    return Boolean((await offering.read(args, context, uri))?.length)
  } catch (error) {
    // The call itself has succeeded, and may have acted. So a fault here costs only the link, and goes to the log.
    asToolError(error, tool.name, exchange.request)
    return false
  }
}

/** Leaves out each item whose content is a link that this request could not read. */
export async function readableOnly<Item>(
  exchange: Exchange,
  call: RunningCall,
  items: readonly Item[],
  contentOf: (item: Item) => ContentBlock,
): Promise<Item[]> {
  const kept: Item[] = []
  for (const item of items) {
    const part = contentOf(item)
    if (part.type !== 'resource_link' || (await isReadable(exchange, call, String(part.uri)))) kept.push(item)
  }
  return kept
}

export async function withReadableLinks(
  exchange: Exchange,
  call: RunningCall,
  result: CallToolResult,
): Promise<CallToolResult> {
  return { ...result, content: await readableOnly(exchange, call, result.content, (part) => part) }
}
