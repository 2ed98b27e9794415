import { isDeepStrictEqual } from 'node:util'
import { actionOf } from './actions.js'
import type { Definition } from './client.js'
import { detailOf } from './errors.js'
import { type Pin, pinOf } from './pin.js'
import type { UpstreamTool } from './settings.js'

/** How a tool that the settings list stands with the server and the lock file. */
export type Review = { readonly tool: UpstreamTool; readonly pins: readonly Pin[] } & (
  | { readonly state: 'pinned' | 'unpinned' | 'changed'; readonly live: Pin }
  | { readonly state: 'unfit'; readonly why: string }
)

export function review(tool: UpstreamTool, definitions: readonly Definition[], pins: readonly Pin[] = []): Review {
  try {
    const live = pinOf(tool, definitions)
    if (pins.some((pin) => isDeepStrictEqual(pin, live))) return { tool, pins, live, state: 'pinned' }
    // A schema that does not compile must not get as far as being accepted.
    for (const action of tool.actions) actionOf(tool, action, live, () => Promise.reject())
    return { tool, pins, live, state: pins.length > 0 ? 'changed' : 'unpinned' }
  } catch (error) {
    return { tool, pins, state: 'unfit', why: detailOf(error) }
  }
}
