import type { Role } from '@roomkey/allowlist'
import type { TokenAdmission } from '@roomkey/grants'
import type { Answer, Ask, Question, Supports } from './questions.js'
import { ToolError } from './results.js'
import type { Task } from './task.js'

/** W3C Trace Context. */
export type TraceHeaders = { readonly traceparent: string; readonly tracestate?: string }

/** The call in progress. */
export interface Call {
  /** Aborts when the client cancels the call or goes away, or the person loses access. */
  readonly signal: AbortSignal
  /** Tells the client how far the call has come, if it asked to know. */
  progress(update: { progress: number; total?: number | undefined; message?: string | undefined }): void
  /** Await it just before acting, if time has passed. It rejects unless access was confirmed within the last second. */
  confirm(): Promise<void>
  /**
   * Await it between the steps of long work, with the processor time of the last one, so that others get their turn.
   * If the next step makes a large result, give its `bytes`: it then waits until the account has room for that.
   */
  pace(spentMs: number, bytes?: number): Promise<void>
  /**
   * Asks the person for a form or a visit. Until there is an answer under `key` it rejects, and the handler later starts
   * again from its top. So an action that writes may ask only in `prepare`. A client can answer by itself: see `approve`.
   */
  readonly ask: Ask
  /** What this client can be asked, and whether it takes tasks. */
  supports(): Promise<Supports>
  /**
   * For a source that passes another server's questions on, and knows that it has not acted. It throws, and the handler
   * starts again with `relayed`. The client can neither read nor change `state`, which must be JSON.
   */
  relay(questions: Readonly<Record<string, Question>>, state: unknown): never
  readonly relayed: { readonly state: unknown; readonly answers: Readonly<Record<string, Answer>> } | undefined
  /** A client that takes tasks gets this one in place of the tool's result. The source's `TaskSource` answers for it. */
  offerTask(task: Task): void
  /** For a source that learns only in `run`, before it has acted, that this call needs approval. The person sees `shown`. */
  requireApproval(shown: object): Promise<void>
  /** Whether the client has proven its key with DPoP. */
  readonly usesDpop?: boolean
  /** Send these with a request of your own, and it joins the call's trace. Absent if there is none. */
  readonly traceHeaders?: TraceHeaders | undefined
  /** For the audit trail: the function that the call has run. */
  ranFunction?: string
}

/** What every tool knows. It never includes the token or the database. */
export interface AccountContext {
  readonly grantId: string
  readonly account: {
    readonly id: string
    readonly name: string
    readonly email: string | null
    readonly attributes: Readonly<Record<string, string>>
  }
  /** `null` for a personal access token. A client may have chosen its own name, so decide nothing by that. */
  readonly client: { readonly id: string; readonly name: string | null } | null
  readonly access: 'view' | 'use'
  readonly scopes: readonly string[]
  readonly permissions: readonly string[]
  readonly call: Call
}

interface MemberContext extends AccountContext {
  readonly role: Role
  /** Key rows about a project by this, not by its id, and a successor under the same id starts empty. */
  readonly binding: string
}

/** One project, as the directory described it for this very request. */
export interface ProjectContext extends MemberContext {
  readonly project: {
    readonly kind: string
    readonly id: string
    readonly title: string
    /** Relative to the files root. */
    readonly folder: string | null
    readonly attributes: Readonly<Record<string, string>>
  }
}

/** One workspace, cut down to the environments and integrations that the grant covers. */
export interface WorkspaceContext extends MemberContext {
  readonly workspace: {
    readonly id: string
    readonly name: string
    readonly createdAt: Date
    readonly mode: 'test' | 'live'
    readonly environments: readonly { readonly id: string; readonly name: string; readonly revision: string }[]
    readonly integrations: readonly {
      readonly id: string
      readonly name: string
      readonly provider: string
      readonly environment: string
      readonly revision: string
    }[]
  }
}

/** The context that a tool receives, by the type of connection that it is written for. */
export interface Contexts {
  project: ProjectContext
  workspace: WorkspaceContext
  setup: WorkspaceContext
  account: AccountContext
}

/** What a tool is told. Each field is picked by name, so nothing new in the directory reaches a tool by accident. */
export function contextOf(admission: TokenAdmission, call: Call): Contexts[keyof Contexts] {
  const { grant, claims, account, access, scopes, permissions, binding, membership, project, workspace } = admission
  const person = { id: account.id, name: account.name, email: account.email, attributes: account.attributes }
  const client = claims ? { id: claims.client_id, name: claims.client_name ?? null } : null
  const context: AccountContext = { grantId: grant.id, account: person, client, access, scopes, permissions, call }
  if (!membership) return context

  const { role } = membership
  if (!project) return Object.assign(context, { role, binding, workspace })
  const { kind, id, title, folder, attributes } = project
  return Object.assign(context, { role, binding, project: { kind, id, title, folder, attributes } })
}

function cannotAsk(): never {
  throw new ToolError('failed', 'There is nobody to ask here.')
}

/** For a request that is no MCP call: nobody cancels it, or listens to its progress. */
export const NO_CALL: Call = {
  signal: new AbortController().signal,
  progress: () => {},
  confirm: async () => {},
  pace: async () => {},
  ask: async () => cannotAsk(),
  supports: async () => ({ form: false, url: false, tasks: false }),
  relay: cannotAsk,
  relayed: undefined,
  offerTask: () => {},
  requireApproval: async () => cannotAsk(),
}
