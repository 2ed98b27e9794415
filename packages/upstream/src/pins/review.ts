import { isDeepStrictEqual } from 'node:util'
import type { Definition } from '../backends/backend.js'
import { confine } from '../confine/action.js'
import { detailOf } from '../errors.js'
import type { UpstreamTool } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'
import type { Entry, Lock } from './lock.js'
import { type Pin, type Pins, pinOf } from './pin.js'

/** How a tool that the settings list stands with the server and the lock file. */
export type Review = { readonly tool: UpstreamTool; readonly entries: readonly Entry[] } & (
  | { readonly state: 'pinned' | 'unpinned' | 'changed'; readonly live: Pin }
  | { readonly state: 'unfit'; readonly why: string }
)

export function livePins(reviews: readonly Review[]): Pins {
  return new Map(reviews.flatMap((each) => (each.state === 'unfit' ? [] : [[each.tool.ownName, each.live]])))
}

export function entryFor(entries: readonly Entry[], pin: Pin): Entry | undefined {
  return entries.find((entry) => isDeepStrictEqual(entry.pin, pin))
}

function orUnfit({ tool, entries }: Pick<Review, 'tool' | 'entries'>, review: () => Review): Review {
  try {
    return review()
  } catch (error) {
    return { tool, entries, state: 'unfit', why: detailOf(error) }
  }
}

/** Compares each listed tool with its pins. A server in this process is the host's own code, and needs none. */
export function reviewAll(upstream: Upstream, definitions: readonly Definition[], lock: Lock): Review[] {
  return upstream.tools.map((tool) => {
    const entries = lock[upstream.name]?.[tool.ownName] ?? []
    return orUnfit({ tool, entries }, () => {
      const live = pinOf(tool, definitions)
      const state = upstream.server || entryFor(entries, live) ? 'pinned' : entries[0] ? 'changed' : 'unpinned'
      return { tool, entries, live, state }
    })
  })
}

/** Also builds each action, so that a schema which does not compile never gets as far as being accepted. */
export function reviewInDepth(upstream: Upstream, definitions: readonly Definition[], lock: Lock): Review[] {
  const reviews = reviewAll(upstream, definitions, lock)
  const pins = livePins(reviews)
  return reviews.map((review) =>
    orUnfit(review, () => {
      const { tool, state } = review
      if (state !== 'unfit')
        for (const action of tool.actions) confine(upstream, { tool, action }, pins, () => Promise.reject())
      return review
    }),
  )
}
