import { dashboards } from '@roomkey/dashboards'
import { files } from '@roomkey/files'
import { functions } from '@roomkey/functions'
import type { Feature } from '@roomkey/grants'
import { workspaces } from '@roomkey/workspaces'

const LIST = [files, dashboards, functions, workspaces] as const

/** Every feature that there is. The setting `features` says which are on. */
export const FEATURES: readonly Feature[] = LIST

type Listed = (typeof LIST)[number]
/** Turns `A | B` into `A & B`. */
type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never

/** The options of all features, taken together. */
export type FeatureOptions = Intersection<Listed extends Feature<infer Options> ? Options : never>
