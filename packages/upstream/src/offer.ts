import type { Denylist } from '@roomkey/allowlist'
import type { Tool } from '@roomkey/tools'
import { actionOf, type Forward } from './actions.js'
import { detailOf } from './errors.js'
import type { Pin } from './pin.js'
import type { Review } from './review.js'
import type { Upstream, UpstreamTool } from './settings.js'
import type { ActionSettings } from './tool-settings.js'

export interface Withheld {
  /** `tool` or `tool.action`, by the server's own name. */
  readonly tool: string
  readonly reason: 'unpinned' | 'changed' | 'unfit' | 'unbound' | 'denied'
  readonly why: string
}

/** The pin to offer a tool by, or why there is none. */
export type Verdict = { readonly pin: Pin } | Omit<Withheld, 'tool'>

const ACCEPT = 'see `roomkey upstream`, then run `roomkey upstream accept`'
const UNPINNED: Verdict = { reason: 'unpinned', why: `it has no pin; ${ACCEPT}` }

export function verdictOf(review: Review): Verdict {
  if (review.state === 'unfit') return { reason: 'unfit', why: review.why }
  if (review.state === 'pinned') return { pin: review.live }
  return review.state === 'unpinned' ? UNPINNED : { reason: 'changed', why: `it differs from its pin; ${ACCEPT}` }
}

/** Until the server has been heard from, a tool is shown by its newest pin. */
export function verdictUnseen([pin]: readonly Pin[] = []): Verdict {
  return pin ? { pin } : UNPINNED
}

export function labelOf({ ownName }: UpstreamTool, { name }: ActionSettings): string {
  return name === null ? ownName : `${ownName}.${name}`
}

/** The denylist also sees the server's own names, so that renaming a tool does not get it past. */
function barred(tool: UpstreamTool, action: ActionSettings, denied: Denylist): Withheld | undefined {
  const label = labelOf(tool, action)
  if ([tool.ownName, tool.name, label].some(denied))
    return { tool: label, reason: 'denied', why: 'it is on the denylist' }
  if (!action.bind) return { tool: label, reason: 'unbound', why: 'it has no `bind` to confine it to the project' }
  return undefined
}

/** A listed tool as Roomkey offers it. A withheld one has no actions, and so keeps its name without being shown. */
export function offer(
  { kinds }: Upstream,
  tool: UpstreamTool,
  verdict: Verdict,
  denied: Denylist,
  forward: Forward,
): { tool: Tool; withheld: Withheld[] } {
  const { name, ownName, actionArgument } = tool
  const heading = { type: 'project', name, kinds, actionArgument, description: '', actions: [] } as const
  if (!('pin' in verdict)) return { tool: heading, withheld: [{ tool: ownName, ...verdict }] }
  const { pin } = verdict
  try {
    const admitted = tool.actions.filter((action) => !barred(tool, action, denied))
    return {
      tool: {
        ...heading,
        title: tool.annotations?.title ?? pin.title,
        description: tool.description ?? pin.description ?? '',
        annotations: tool.annotations ?? pin.annotations,
        actions: admitted.map((action) => actionOf(tool, action, pin, forward)),
      },
      withheld: tool.actions.flatMap((action) => barred(tool, action, denied) ?? []),
    }
  } catch (error) {
    return { tool: heading, withheld: [{ tool: ownName, reason: 'unfit', why: detailOf(error) }] }
  }
}
