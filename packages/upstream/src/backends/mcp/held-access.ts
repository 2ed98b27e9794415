import { type Demands, satisfies } from '@roomkey/allowlist'
import { type Core, checkWork } from '@roomkey/grants'
import type { ProjectRef } from '@roomkey/resource'

/** For whom a call is held open, in which project, and what its action asks of them. */
export interface HeldFor {
  readonly grantId: string
  readonly accountId: string
  readonly usesDpop: boolean | undefined
  readonly project: ProjectRef
  readonly binding: string
  readonly demands: Demands | undefined
}

/** The live decision on a call that no request waits for. Its answer may come with a newer token. */
export async function isStillAdmitted(core: Core, { usesDpop = false, demands, ...work }: HeldFor): Promise<boolean> {
  return Boolean(await checkWork(core, { ...work, usesDpop }, (standing) => !demands || satisfies(standing, demands)))
}
