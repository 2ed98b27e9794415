import type { DirectoryTables } from './tables/directory.js'
import type { EvidenceTables } from './tables/evidence.js'
import type { GrantTables } from './tables/grants.js'
import type { RunTables } from './tables/runs.js'
import type { SignInTables } from './tables/sign-in.js'

export type Tables = DirectoryTables & GrantTables & SignInTables & RunTables & EvidenceTables
