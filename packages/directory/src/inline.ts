import { dateOrNull, epochMs, jsonRow, type TenantPolicy } from '@roomkey/db'
import { BUILT_IN_TABLES } from './built-in.js'
import type { ProjectQuestion } from './directory.js'
import type { Account, Membership, Project, ProjectFacts } from './facts.js'
import { answerSources, policyOfTenant } from './views.js'

/** What {@link inlineQuestion} gives. */
export interface InlineAnswer {
  readonly account: Account | null
  readonly project: (Omit<Project, 'createdAt'> & { createdAt: number | null; policy: TenantPolicy | null }) | null
  readonly membership: Membership | null
}

/** Asks the built-in directory about a project from inside another statement. The question's parts are SQL. */
export function inlineQuestion(question: ProjectQuestion): string {
  const from = answerSources(BUILT_IN_TABLES, question)
  const account = jsonRow(`select id, name, email, disabled, admin, kinds, since, attributes from ${from.account}`)
  const project = jsonRow(`
    select kind, id, title, ${epochMs('created_at')} as "createdAt", created_by as "createdBy", folder, attributes,
      tenant, ${policyOfTenant('v.tenant')} as policy
    from ${from.project}`)
  const membership = jsonRow(`select role, permissions, since from ${from.membership}`)
  return jsonRow(`select ${account} as account, ${project} as project, ${membership} as membership`)
}

/** Roomkey's own tables hold only well-formed facts, so these need no parsing. */
export function inlineFacts({ account, project, membership }: InlineAnswer): ProjectFacts {
  return {
    account,
    project: project && { ...project, createdAt: dateOrNull(project.createdAt) },
    membership,
    tenantPolicy: project?.policy ?? null,
  }
}
