import { sameSecret } from '@roomkey/db'
import type { Core } from '@roomkey/grants'
import {
  Card,
  displayText,
  Facts,
  Form,
  formOf,
  Heading,
  Notice,
  notFound,
  ownersOnly,
  Time,
  type Web,
} from '@roomkey/web'
import { findIncident } from '../../evidence/incidents.js'
import { findProposal, findReplay, type Proposal } from '../../evidence/repairs.js'
import { proposalPath } from '../admin/proposals.js'
import { describeIntegration, ProposalState } from './proposal-list.js'
import { settingsUrl, visitWorkspace } from './visit.js'

/** A character that hides or reorders code is spelled out, so that the owner reads what a compiler would. */
function inPlainSight(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(
      /(?![\n\t])[\p{C}\p{Zl}\p{Zp}\p{DI}]/gu,
      (hidden) => `⟨U+${hidden.codePointAt(0)?.toString(16).toUpperCase()}⟩`,
    )
}

/** The digest is in the statement, so a proposal that is replaced at this very moment stays unapproved. */
function approve(core: Core, accountId: string, workspaceId: string, proposal: Proposal): Promise<void> {
  return core.audit.change(async ({ db, audit }) => {
    const approved = await db
      .updateTable('proposals')
      .set({ approvedAt: core.now(), approvedBy: accountId })
      .where('incidentId', '=', proposal.incidentId)
      .where('digest', '=', proposal.digest)
      .where('approvedAt', 'is', null)
      .returning('incidentId')
      .executeTakeFirst()
    const terms = { accountId, workspaceId, resource: { type: 'workspace' } } as const
    if (approved) audit({ event: 'changed', terms, reason: 'repair_approved' })
  })
}

export function proposalPage({ pages, send, requireVisitor }: Web): void {
  const core = pages.roomkey
  pages.route<{ Params: { id: string; incident: string } }>({
    method: ['GET', 'POST'],
    url: '/workspaces/:id/proposals/:incident',
    async handler(request, reply) {
      const visitor = await requireVisitor(request, reply, { authorizing: true })
      const { workspace, membership } = await visitWorkspace(core, visitor, request.params.id)
      const incident = await findIncident(core.db, workspace, request.params.incident)
      const proposal = incident && (await findProposal(core.db, incident.id))
      if (!incident || !proposal) throw notFound(visitor, 'proposal')

      const owner = membership.role === 'owner'
      const posted = request.method === 'POST'
      const review = visitor.sign('proposal', incident.id, proposal.digest)
      if (posted && !owner) throw ownersOnly(visitor, 'workspace')
      if (posted && sameSecret(formOf(request).get('review') ?? '', review)) {
        await approve(core, visitor.account.id, workspace.id, proposal)
        return reply.redirect(core.url(proposalPath(workspace.id, incident.id)), 303)
      }

      const { approvedAt, files } = proposal
      const replay = await findReplay(core.db, incident.id)
      const title = displayText(proposal.title, 500)
      const body = (
        <>
          <Heading title={title} up={{ href: settingsUrl(core, workspace.id), text: displayText(workspace.name) }}>
            Repair proposal <ProposalState approvedAt={approvedAt} />
          </Heading>
          {posted && <Notice>This proposal changed since you saw it. Please review it again.</Notice>}
          <Card>
            <Facts
              of={{
                Integration: describeIntegration(workspace, incident.integration),
                Incident: <code>{`${incident.method} ${incident.route} → ${incident.status ?? incident.kind}`}</code>,
                Replay: replay?.outcome.replace('_', ' '),
                Proposed: <Time value={proposal.proposedAt} />,
                Approved: approvedAt && <Time value={approvedAt} />,
              }}
            />
            {proposal.summary && <pre>{inPlainSight(proposal.summary)}</pre>}
          </Card>
          {(owner || approvedAt) && (
            <Card title="Files">
              {files.map(({ path, content }) => (
                <div class="stack">
                  <h3>{inPlainSight(path)}</h3>
                  <pre>{inPlainSight(content)}</pre>
                </div>
              ))}
            </Card>
          )}
          {owner && !approvedAt && (
            <Card
              title="Approve"
              about="Approving freezes these files, and lets clients with the export scope download them."
            >
              <Form token={visitor.formToken} class="actions">
                <input type="hidden" name="review" value={review} />
                <button type="submit" name="decision" value="approve" class="primary">
                  Approve this repair
                </button>
              </Form>
            </Card>
          )}
        </>
      )
      return send(reply, { title, visitor, body, status: posted ? 409 : 200 })
    },
  })
}
