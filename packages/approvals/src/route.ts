import type { Core } from '@roomkey/grants'
import { formOf, notFound, type Web } from '@roomkey/web'
import { recordDecision } from './decision.js'
import { approvalPage } from './page.js'
import { findApproval } from './read.js'

/**
 * Only the person whose connection made the call can see or decide it, signed in. A row's call and arguments never
 * change, so the form needs only its id to say what is approved.
 */
export function approvalRoute(core: Core, web: Web): void {
  web.pages.route<{ Params: { id: string } }>({
    method: ['GET', 'POST'],
    url: '/approvals/:id',
    async handler(request, reply) {
      const visitor = await web.requireVisitor(request, reply, { authorizing: true })
      const approval = await findApproval(core, visitor.account.id, request.params.id)
      if (!approval) throw notFound(visitor, 'approval')
      if (request.method !== 'POST') return web.send(reply, approvalPage(core, approval, visitor))

      const decision = formOf(request).get('decision')
      if (decision === 'approve' || decision === 'deny') await recordDecision(core, visitor, approval, decision)
      return reply.redirect(core.url(`/approvals/${approval.id}`), 303)
    },
  })
}
