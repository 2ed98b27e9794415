import { type Demands, satisfies } from '@roomkey/allowlist'
import { type Core, reachProjectBy, type TokenAdmission } from '@roomkey/grants'
import type { ProjectRef } from '@roomkey/resource'
import { invalidArguments, type Tool, ToolError } from '@roomkey/tools'

const FIELD = { type: 'string', description: 'The project, as `kind/id` from `list_projects`.' }

/** Whether the account connection can offer this tool: it is a project's, and has no `project` argument of its own. */
export function takesProject(tool: Tool): boolean {
  return tool.type === 'project' && !tool.actions.some(({ inputSchema }) => inputSchema.properties?.project)
}

export function withProjectArgument(tool: Tool): Tool {
  // A schema's root keywords may forbid one more argument, so the flat one is listed.
  const actions = tool.actions.map(({ inputSchema: { properties, required = [], ...schema }, ...action }) => ({
    ...action,
    wholeInput: undefined,
    inputSchema: { ...schema, properties: { project: FIELD, ...properties }, required: ['project', ...required] },
  }))
  return { ...tool, actions } as Tool
}

/** The account connection inside one project, by the same decision as a project connection. */
export async function narrowTo(
  core: Core,
  { grant, claims, scopes }: TokenAdmission,
  project: ProjectRef,
): Promise<TokenAdmission | undefined> {
  const by = { grantId: grant.id, accountId: grant.accountId, usesDpop: Boolean(claims?.cnf) }
  const standing = await reachProjectBy(core, by, project)
  return standing && { ...standing, grant, claims, scopes: standing.scopes.filter((scope) => scopes.includes(scope)) }
}

/** Narrows the account connection to the project that a call names, if that offers it this action. */
export async function enterProject(
  core: Core,
  admission: TokenAdmission,
  named: unknown,
  tool: Tool,
  action: Demands,
): Promise<TokenAdmission> {
  const [kind, id, extra] = typeof named === 'string' ? named.trim().split('/') : []
  if (!kind || !id || extra !== undefined)
    throw invalidArguments(['project: give `kind/id`, as list_projects shows it'])

  const narrowed = await narrowTo(core, admission, { kind, id })
  if (!narrowed) throw new ToolError('not_found', 'There is no such project.')
  if (satisfies(narrowed, action) && (tool.kinds?.includes(kind) ?? true)) return narrowed
  await core.audit.record({
    event: 'refused',
    grantId: admission.grant.id,
    terms: narrowed.terms,
    binding: narrowed.binding,
    reason: 'tool_not_offered',
  })
  throw new ToolError('not_found', 'This project does not offer you this action.')
}

/** Whether a later decision still admits a call that began under `entered`. */
export async function stillAdmits(
  core: Core,
  later: TokenAdmission,
  entered: TokenAdmission,
  action: Demands,
): Promise<boolean> {
  const isNarrowed = entered.project && !later.project
  const admission = isNarrowed ? await narrowTo(core, later, entered.project) : later
  return admission?.binding === entered.binding && satisfies(admission, action)
}
