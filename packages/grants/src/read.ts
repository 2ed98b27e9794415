import { arrayParameter, batched, type Run, type Statement } from '@roomkey/db'
import { type GrantRow, grantRow, type StoredGrant, storedGrant } from './stored.js'

export interface GrantReader {
  /** Whether a project's grant comes with its facts: the built-in directory answers in the same statement. */
  readonly bringsProjectFacts: boolean
  byId(id: string): Promise<StoredGrant | undefined>
  byTokenHash(hash: string): Promise<StoredGrant | undefined>
}

/** A batch comes back as one JSON value, which Node reads in half the time that it takes over rows of columns. */
function readBy(
  run: Run,
  column: string,
  type: string,
  withFacts: boolean,
): (key: string) => Promise<StoredGrant | undefined> {
  const statement: Statement = {
    name: `grants-by-${column}`,
    lookUp: true,
    text: `
      select
        to_json(array(select kid from roomkey.signing_keys where withdrawn_at is null)) as "usableKeys",
        to_json(array(
          select ${grantRow(`${column} = key`, withFacts)}
          from unnest(${arrayParameter(1, type)}) with ordinality asked(key, n) order by n)) as found`,
  }
  return batched(async (keys) => {
    const [{ found = [], usableKeys = [] } = {}] = await run<{ found: (GrantRow | null)[]; usableKeys: string[] }>(
      statement,
      [keys],
    )
    return found.map((row) => (row ? storedGrant(row, usableKeys) : undefined))
  })
}

export function grantReader(run: Run, bringsProjectFacts: boolean): GrantReader {
  return {
    bringsProjectFacts,
    byId: readBy(run, 'id', 'uuid', bringsProjectFacts),
    byTokenHash: readBy(run, 'token_hash', 'text', false),
  }
}
