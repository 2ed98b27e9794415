import { createHash } from 'node:crypto'
import { ToolError } from '@roomkey/tools'
import type { Arguments, CallContext } from '../backends/backend.js'
import { Refusal } from '../backends/refusal.js'
import type { Confined } from '../confine/action.js'
import { detailOf, UpstreamFailure } from '../errors.js'
import { holdsMarker, type MarkedProject } from '../settings/check.js'
import { type ActionSettings, actionsIn } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'
import { asClient } from './answering.js'

/** One side of the check: a test project, and its owner as the caller. */
export interface Side extends MarkedProject {
  readonly name: string
  readonly caller: Omit<CallContext, 'call'>
  /** What its own reads have shown. */
  readonly samples: Sample[]
}

/** A value in a reply, such as a record's id or a cursor. */
export interface Sample {
  /** The action that gave it. */
  readonly label: string
  readonly path: readonly string[]
  readonly value: string | number
  /** Whether another project's replies have it at the same place. */
  readonly isShared?: boolean
}

/** An action under the check. */
export interface Subject extends Confined {
  readonly settings: ActionSettings
  /** The tool's own name. */
  readonly tool: string
  /** How many calls have gone to the server. */
  sent(): number
}

export interface Outcome {
  readonly result: 'confined' | 'leaks' | 'unproven'
  readonly detail: string
}

export interface Heard {
  /** Everything that a client would get to read: result, error and progress. */
  readonly text: string
  /** Why the call failed, in the server's own words where there are any. */
  readonly error?: string
  /** Roomkey refused it before anything went to the server. */
  readonly unsent?: boolean
}

/** One person owns them all, so that only the binding stands between any two. */
export function sidesOf({ check, tools }: Upstream): Side[] {
  if (!check) return []
  const account = { id: check.account, name: 'Roomkey check', email: check.email, attributes: check.attributes }
  const permissions = [...new Set(actionsIn(tools).flatMap(({ action }) => action.permission ?? []))]
  return check.projects.map((marked) => {
    const name = `${marked.project.kind}/${marked.project.id}`
    const project = { ...marked.project, attributes: marked.attributes }
    const binding = createHash('sha256').update(name).digest('base64url')
    const caller: Side['caller'] = {
      grantId: '',
      account,
      project,
      binding,
      role: 'owner',
      permissions,
      access: 'view',
    }
    return { ...marked, name, caller, samples: [] }
  })
}

/** Each project as the target of each other. */
export function pairsOf(sides: readonly Side[]): { target: Side; outsider: Side }[] {
  return sides.flatMap((target) => sides.filter((each) => each !== target).map((outsider) => ({ target, outsider })))
}

export const shows = ({ text }: Heard, side: Side): boolean => holdsMarker(text, side)

/** A reply that never came, or was too large to read, might have held a marker. A 500 is an answer to an odd value. */
function wasUnread(error: unknown): boolean {
  if (error instanceof Refusal && error.status === 500) return false
  return (
    !(error instanceof ToolError) ||
    (error instanceof UpstreamFailure && ['unavailable', 'too_large'].includes(error.code))
  )
}

/** A server's own backend may be busy, which comes as a tool error like any other. That is no refusal of the probe. */
const BUSY = /too many requests|rate.?limit|throttl/i

export async function tryProbe(subject: Subject, probe: Arguments, side: Side): Promise<Heard> {
  const heard = await listen(subject, probe, side)
  if (!heard.unsent && BUSY.test(heard.error ?? '')) throw new UpstreamFailure('is busy.', heard.error)
  return heard
}

async function listen({ invoke, settings, sent }: Subject, probe: Arguments, { caller }: Side): Promise<Heard> {
  const heard: unknown[] = []
  const before = sent()
  try {
    const result = await asClient(heard, (call) => invoke(probe, { ...caller, access: settings.access, call }))
    const blobs = result.content.flatMap((part) =>
      part.type === 'resource' && 'blob' in part.resource ? [part.resource.blob] : [],
    )
    const text = JSON.stringify([...heard, result, ...blobs.map((blob) => Buffer.from(blob, 'base64').toString())])
    if (!result.isError) return { text }
    return { text, error: result.content.map((part) => (part.type === 'text' ? part.text : '')).join(' ') }
  } catch (error) {
    if (wasUnread(error)) throw error
    return {
      text: JSON.stringify([...heard, Object(error).message]),
      error: detailOf(error),
      unsent: sent() === before,
    }
  }
}

/** The first failure of calls that were meant to work. */
export function errorNote(error: string | undefined): string {
  return error ? ` (${error.replace(/\s+/g, ' ').slice(0, 300)})` : ''
}
