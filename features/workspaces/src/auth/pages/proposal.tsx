import { sameSecret } from '@roomkey/db'
import { conflict } from '@roomkey/http'
import {
  Card,
  displayText,
  Facts,
  formOf,
  Heading,
  NotDone,
  Notice,
  nameOf,
  ownersOnly,
  PageError,
  queryOf,
  Time,
  type Visitor,
  type Web,
} from '@roomkey/web'
import { z } from 'zod'
import { readIncident } from '../../evidence/incidents.js'
import { pageOfProposal, stateOf } from '../../evidence/repairs.js'
import type { SourceNames } from '../../evidence/source-names.js'
import { decideProposal } from '../proposals.js'
import { approves, DecisionForm } from './decision-form.js'
import { inPlainSight, ProposalFiles } from './proposal-files.js'
import { describeIntegration, STATE_BADGES } from './proposal-list.js'
import { proposalUrl, settingsUrl } from './urls.js'
import { visitWorkspace } from './visit.js'

const CONSEQUENCE =
  'Approving freezes these files, and lets clients with the export scope download them. Either choice is final for this proposal.'
const PAGE_BYTES = 16_000
const fileSchema = z.coerce.number().int().min(1).max(100).catch(1)

/** The visitor is in the workspace, so access is not what they lack. */
function withdrawn(visitor: Visitor, workspacePage: string): PageError {
  const advice = (
    <>
      It was withdrawn, its incident is no longer kept, or the address is wrong. There is nothing to approve.{' '}
      <a href={workspacePage}>Go to the workspace</a> for its other proposals.
    </>
  )
  return new PageError(404, 'This proposal is not here', advice, visitor)
}

export function proposalPage({ pages, send, requireVisitor }: Web, namesFor: SourceNames): void {
  const core = pages.roomkey
  pages.route<{ Params: { id: string; incident: string } }>({
    method: ['GET', 'POST'],
    url: '/workspaces/:id/proposals/:incident',
    async handler(request, reply) {
      const visitor = await requireVisitor(request, reply, { authorizing: true })
      const { workspace, membership } = await visitWorkspace(core, visitor, request.params.id)
      const up = { href: settingsUrl(core, workspace.id), text: displayText(workspace.name) }
      const incident = await readIncident(core.byKey, workspace, request.params.incident, namesFor)
      if (!incident) throw withdrawn(visitor, up.href)

      const owner = membership.role === 'owner'
      const posted = request.method === 'POST'
      if (posted && !owner) throw ownersOnly(visitor, 'workspace')
      const form = posted ? formOf(request) : (visitor.interrupted ?? visitor.refused)?.form
      const decision = form && (approves(form) ? 'approved' : 'declined')
      const signature = (digest: string): string => visitor.sign('proposal', incident.id, digest)
      if (posted && decision) {
        const isShown = (digest: string): boolean => sameSecret(form.get('review') ?? '', signature(digest))
        await visitor.attempt(async () => {
          const verdict = { accountId: visitor.account.id, decision, isShown } as const
          if (!(await decideProposal(core, workspace, incident.id, verdict))) {
            throw conflict(`You have not ${decision} this proposal`)
          }
        })
        return reply.redirect(proposalUrl(core, workspace.id, incident.id), 303)
      }

      const asked = queryOf(request).get('file')
      const part = { from: fileSchema.parse(asked), bytes: asked === 'all' ? Infinity : PAGE_BYTES }
      const [proposal, replay] = await Promise.all([
        pageOfProposal(core.byKey, incident.id, part),
        core.byKey.selectFrom('replays').select('outcome').where('incidentId', '=', incident.id).executeTakeFirst(),
      ])
      if (!proposal) throw withdrawn(visitor, up.href)
      const { approvedAt, declinedAt, files } = proposal
      const state = stateOf(proposal)
      const deciderId = proposal.approvedBy ?? proposal.declinedBy
      const decider =
        deciderId === visitor.account.id ? visitor.account : deciderId && (await core.directory.account(deciderId))

      const title = displayText(proposal.title, 500)
      const obstacle = state === 'proposed' ? 'it changed since you saw it. Review it again' : `it is already ${state}`
      // The address can be opened again, after the same decision has gone through.
      const refused = state === decision ? undefined : visitor.refused
      const body = (
        <>
          <Heading title={title} up={up}>
            Repair proposal {STATE_BADGES[state]}
          </Heading>
          {refused && <Notice>{`${refused.message}: ${obstacle}.`}</Notice>}
          {visitor.interrupted && state !== decision && (
            <NotDone
              what={`Not ${decision}`}
              rest={state === 'proposed' ? 'review the files, and decide again' : obstacle}
            />
          )}
          <Card>
            <Facts
              of={{
                Integration: describeIntegration(workspace, incident.integration),
                Incident: <code>{`${incident.method} ${incident.route} → ${incident.status ?? incident.kind}`}</code>,
                Replay: replay?.outcome.replace('_', ' '),
                Proposed: <Time value={proposal.proposedAt} />,
                Approved: approvedAt && <Time value={approvedAt} />,
                Declined: declinedAt && <Time value={declinedAt} />,
                'Decided by': decider && (decider.email ? displayText(decider.email) : nameOf(decider)),
              }}
            />
            {proposal.summary && <pre>{inPlainSight(proposal.summary)}</pre>}
          </Card>
          {(owner || approvedAt) && <ProposalFiles files={files} />}
          {owner && state === 'proposed' && (
            <Card title="Your decision" about={CONSEQUENCE}>
              {/* What is approved is what was shown, so only a page with every file has the form. */}
              {files.every(({ content }) => content !== null) ? (
                <DecisionForm visitor={visitor} review={signature(proposal.digest)} approve="Approve this repair" />
              ) : (
                <p>
                  <a class="button primary" href="?file=all#files">
                    Review all {files.length} files, and decide
                  </a>
                </p>
              )}
            </Card>
          )}
        </>
      )
      return send(reply, { title, visitor, body, status: refused?.status })
    },
  })
}
