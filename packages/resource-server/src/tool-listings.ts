import type { ListToolsResult } from '@modelcontextprotocol/sdk/types.js'
import { type HeaderParameter, headerParameters, listingOf, type Tool } from '@roomkey/tools'
import { withProjectArgument } from './project-argument.js'

/** A tool of many actions has more subsets of them than are worth keeping. */
const MOST_SUBSETS = 32

/** How a tool is listed, with the actions that one catalog admits. */
export interface ListedTool {
  readonly listing: ListToolsResult['tools'][number]
  /** A comma and the listing, since writing it out would be most of the work of `tools/list`. */
  readonly json: Buffer
  readonly headerParameters: readonly HeaderParameter[]
  /** Whether other catalogs have the same one, so that it takes no memory of this one's. */
  readonly isShared: boolean
}

const shared = new WeakMap<object, Map<string, ListedTool>>()

/** `borrowed` is for a project's tool on the account connection, which takes the project as an argument. */
export function listTool(tool: Tool, borrowed: boolean): ListedTool {
  const [first = tool] = tool.actions
  const key = JSON.stringify([borrowed, tool.actions.map(({ name }) => name)])
  const subsets = shared.get(first) ?? new Map<string, ListedTool>()
  const known = subsets.get(key)
  if (known) return known

  const listing = listingOf(borrowed ? withProjectArgument(tool) : tool)
  const listed = {
    listing,
    json: Buffer.from(`,${JSON.stringify(listing)}`),
    headerParameters: headerParameters(listing.inputSchema),
    isShared: subsets.size < MOST_SUBSETS,
  }
  if (listed.isShared) shared.set(first, subsets.set(key, listed))
  return listed
}

const END = ']}}'

/** The answer to `tools/list`, with these as its tools. */
export function listingJson(answer: { result: Record<string, unknown> }, listed: readonly ListedTool[]): Buffer {
  const {
    result: { tools: _, ...rest },
    ...envelope
  } = answer
  const start = JSON.stringify({ ...envelope, result: { ...rest, tools: [] } }).slice(0, -END.length)
  const tools = listed.map(({ json }, index) => (index === 0 ? json.subarray(1) : json))
  return Buffer.concat([Buffer.from(start), ...tools, Buffer.from(END)])
}
