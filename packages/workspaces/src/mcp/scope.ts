import { ToolError, type WorkspaceContext } from '@roomkey/tools'
import type { Place } from '../evidence/sources.js'

/** The part of the workspace that the grant covers. No tool looks further. */
export function placeOf({ workspace }: WorkspaceContext): Place {
  return { ...workspace, environments: workspace.environments.map((each) => ({ ...each, mode: workspace.mode })) }
}

/** The same error for what lies outside the grant as for what does not exist. */
export function reached<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new ToolError('not_found', `There is no such ${what}.`)
  return row
}
