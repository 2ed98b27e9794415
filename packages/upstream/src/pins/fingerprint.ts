import { createHash } from 'node:crypto'
import { findAction, type Listed } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'
import { placeholders } from '../template.js'
import type { Entry, Proof } from './lock.js'
import type { Pins } from './pin.js'
import { entryFor } from './review.js'

function inOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
}

function confinementOf(upstream: Upstream, { tool, action }: Listed, pins: Pins): object {
  const { name, access, bind, fields, text, complete } = action
  const lookups = bind?.lookups.map(({ lookup }) =>
    confinementOf(upstream, findAction(upstream.tools, lookup) as Listed, pins),
  )
  const pin = pins.get(tool.ownName)
  return { pin, selector: tool.actionArgument, name, access, bind, fields, text: text.toSorted(), lookups, complete }
}

/**
 * Stands for all that decides where an action's calls can reach. Addresses and keys stay out, so that a proof from a
 * staging server holds in production, and after a key has changed.
 */
export function fingerprintOf(upstream: Upstream, listed: Listed, pins: Pins): string {
  const { url, headers, headersFrom, verifiesAssertion } = upstream
  const told = {
    url: placeholders(url),
    headers: Object.fromEntries(Object.entries(headers).map(([name, template]) => [name, placeholders(template)])),
    headersFrom: Boolean(headersFrom),
    verifiesAssertion,
  }
  const all = JSON.stringify([told, confinementOf(upstream, listed, pins)], inOrder)
  return createHash('sha256').update(all).digest('base64url').slice(0, 22)
}

/** What the lock file holds for an action's present pin and settings. */
export function recorded(upstream: Upstream, listed: Listed, pins: Pins, entries: readonly Entry[]): Proof | undefined {
  const pin = pins.get(listed.tool.ownName)
  const proof = pin && entryFor(entries, pin)?.proofs[listed.action.label]
  return proof?.of === fingerprintOf(upstream, listed, pins) ? proof : undefined
}
