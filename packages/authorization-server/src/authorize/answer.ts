import type { Core } from '@roomkey/grants'
import type { Page } from '@roomkey/web'
import { approve } from './approve.js'
import { auditConsent, type Consent, readPicks } from './consent.js'
import { approvedPage } from './pages/consent.js'
import { propose } from './proposal.js'
import { answerUrl, denialUrl } from './return-url.js'

/**
 * A post of consent's form. Gives the URL to go on to, or a last page. A post that gives the client no answer goes on
 * to a GET with its choices, so that Back and Reload never ask to send a form again.
 */
export async function answerConsent(core: Core, consent: Consent): Promise<Page | string> {
  const { request, visitor, form } = consent
  const decision = form.get('decision')
  if (decision !== 'approve' && decision !== 'deny') return visitor.showAgain()

  const { picked } = await readPicks(core, consent)
  if (decision === 'deny') {
    await auditConsent(core, consent, picked, { event: 'denied' })
    return denialUrl(core, request)
  }
  if (!picked) return visitor.showAgain()

  const proposal = await propose(core, consent, picked)
  if (typeof proposal === 'string') return visitor.showAgain()
  if (proposal.problem) {
    // The picker's own problem is that the form names something that was never offered.
    if (proposal.problem.text === picked.problem)
      await auditConsent(core, consent, picked, { event: 'refused', reason: 'not_offered' })
    return visitor.showAgain()
  }

  const code = await approve(core, consent, proposal)
  if (request.device) return answerUrl(core, request, {})
  return code ? answerUrl(core, request, { code }) : approvedPage(consent)
}
