import type { Core } from '@roomkey/grants'
import type { Page } from '@roomkey/web'
import { auditConsent, type Consent, readPicks } from './consent.js'
import { consentPage, pickingPage } from './pages/consent.js'
import { refusalPage } from './pages/refusal.js'
import { propose } from './proposal.js'

/** If Approve was pressed on a form with nothing wrong, and the page is shown again, a sign-in came in between. */
const INTERRUPTED = {
  status: 200,
  text: 'Your sign-in had to be checked again, so that press of Approve did not count. Check your choices, and approve again.',
}

/** A GET of consent. It approves nothing, whatever form it brings along. */
export async function showConsent(core: Core, consent: Consent): Promise<Page> {
  const { controls, picked } = await readPicks(core, consent)
  if (!picked) return pickingPage(consent, controls)

  const proposal = await propose(core, consent, picked)
  if (typeof proposal === 'string') {
    await auditConsent(core, consent, picked, { event: 'refused', reason: proposal })
    return refusalPage(core.settings, consent, proposal)
  }
  const { standing, subject, offer, review, problem = INTERRUPTED } = proposal
  return consentPage(consent, {
    settings: core.settings,
    subject,
    viewer: standing.membership?.role === 'viewer',
    tenantReadsOnly: standing.tenantPolicy?.access === 'view',
    offer,
    review,
    controls,
    details: picked.details,
    startsWith: picked.scopes,
    problem: consent.form.get('decision') === 'approve' ? problem : undefined,
  })
}
