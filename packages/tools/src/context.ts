import type { Powers } from '@roomkey/allowlist'

/** The call in progress. */
export interface Call {
  /** Aborts when the client cancels the call or goes away. */
  readonly signal: AbortSignal
  /** Tells the client how far the call has come, if it asked to know. */
  progress(update: { progress: number; total?: number | undefined; message?: string | undefined }): void
}

/** What every tool knows. It never includes the token or the database. */
export interface AccountContext extends Powers {
  readonly grantId: string
  readonly account: { readonly id: string; readonly name: string; readonly email: string | null }
  readonly call: Call
}

interface MemberContext extends AccountContext {
  readonly role: 'viewer' | 'member' | 'owner'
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
