import { arrayParameter, batched, type Run, type Statement } from '@roomkey/db'
import { builtInFactColumns, type ProjectFacts } from '@roomkey/directory'
import type { LiveGrant } from './grant.js'
import type { Facts } from './policy.js'

export interface StoredGrant extends LiveGrant {
  /** The ids of the signing keys that have not been withdrawn, read in the same snapshot. */
  readonly usableKeys: readonly string[]
  /** What the directory said, if it was asked along with the grant. */
  readonly facts: Facts | undefined
}

export interface GrantReader {
  /** Whether a project's grant comes with its facts: the built-in directory answers in the same statement. */
  readonly bringsProjectFacts: boolean
  byId(id: string): Promise<StoredGrant | undefined>
  byTokenHash(hash: string): Promise<StoredGrant | undefined>
}

/** As JSON carries it. */
type Sent<Value> = {
  [Key in keyof Value]: Value[Key] extends Date ? string : Date extends Value[Key] ? string | null : Value[Key]
}
type Row = Sent<LiveGrant> & { n: number } & Omit<ProjectFacts, 'project'> & {
    project?: Sent<NonNullable<ProjectFacts['project']>> | null
  }

const dateOf = (text: string | null): Date | null => (text === null ? null : new Date(text))

/** A batch comes back as one JSON value, which Node reads in half the time that it takes over rows of columns. */
function statementFor(column: string, type: string, withFacts: boolean): Statement {
  const facts = builtInFactColumns({ account: 'g.account_id', kind: 'g.kind', id: 'g.target_id' })
  return {
    name: `grants-by-${column}${withFacts ? '-with-facts' : ''}`,
    lookUp: true,
    text: `
      select coalesce(json_agg(found), '[]') as found,
        (select coalesce(json_agg(kid), '[]') from roomkey.signing_keys where withdrawn_at is null) as "usableKeys"
      from unnest(${arrayParameter(1, type)}) with ordinality asked(key, n), lateral (
        select n, id, account_id as "accountId", client_id as "clientId", resource, target_id as "targetId",
          selection, scopes, binding, account_since as "accountSince", member_since as "memberSince",
          created_at as "createdAt", rotated_at as "rotatedAt", expires_at as "expiresAt", ended_at as "endedAt"
          ${withFacts ? `, ${facts}` : ''}
        from roomkey.grants g where ${column} = key limit 1) found`,
  }
}

/** A grant with no project at hand leaves the asking to its policy. */
function factsOf({ account, project, membership }: Row): Facts | undefined {
  if (!project) return undefined
  return { account, membership, project: Object.assign(project, { createdAt: dateOf(project.createdAt) }) }
}

function readBy(run: Run, statement: Statement): (key: string) => Promise<StoredGrant | undefined> {
  return batched(async (keys) => {
    const [{ found = [], usableKeys = [] } = {}] = await run<{ found: Row[]; usableKeys: string[] }>(statement, [keys])
    const grants = keys.map((): StoredGrant | undefined => undefined)
    for (const row of found) {
      grants[row.n - 1] = Object.assign(row, {
        createdAt: new Date(row.createdAt),
        rotatedAt: dateOf(row.rotatedAt),
        expiresAt: dateOf(row.expiresAt),
        endedAt: dateOf(row.endedAt),
        usableKeys,
        facts: factsOf(row),
      })
    }
    return grants
  })
}

export function grantReader(run: Run, bringsProjectFacts: boolean): GrantReader {
  return {
    bringsProjectFacts,
    byId: readBy(run, statementFor('id', 'uuid', bringsProjectFacts)),
    byTokenHash: readBy(run, statementFor('token_hash', 'text', false)),
  }
}
