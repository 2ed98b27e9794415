import type { Core } from '@roomkey/grants'
import { secretSchema, secureUrl } from '@roomkey/settings'
import { decodeJwt, jwtVerify } from 'jose'
import { z } from 'zod'
import { hostAccountId } from './accounts.js'
import { AnswerRefused, CALLBACK_PATH, labelSchema, type Provider } from './provider.js'

export const handoffSchema = z.strictObject({
  url: secureUrl.describe('The host’s page that signs the person in and sends back an assertion.'),
  // Not derived from ROOMKEY_OUTBOUND_SECRET: apps/mcp holds that, and must not be able to sign in as anyone.
  secret: secretSchema.describe('The HS256 key of the assertions. Share it only between the host and apps/auth.'),
  label: labelSchema,
})

const MAX_AGE_SECONDS = 60
const CLOCK_TOLERANCE_SECONDS = 30

/** The host's login page answers a nonce with a JWT that names the account. */
export function handoffProvider(core: Core, { url, secret, label }: z.output<typeof handoffSchema>): Provider {
  const key = Buffer.from(secret)
  const audience = core.url(CALLBACK_PATH)
  return {
    method: 'handoff',
    label,

    // No return address goes along: a host that trusted one could be made to send an assertion anywhere.
    async address({ state }, afresh) {
      const address = new URL(url)
      address.searchParams.set('nonce', state)
      if (afresh) address.searchParams.set('prompt', 'login')
      return address
    },

    stateOf(answer) {
      try {
        return String(decodeJwt(answer.get('assertion') ?? '').nonce)
      } catch {
        return undefined
      }
    },

    async identify(answer) {
      const { payload } = await jwtVerify(answer.get('assertion') ?? '', key, {
        algorithms: ['HS256'],
        audience,
        maxTokenAge: MAX_AGE_SECONDS,
        clockTolerance: CLOCK_TOLERANCE_SECONDS,
        currentDate: core.now(),
      }).catch((error: Error & { claim?: string }) => {
        throw new AnswerRefused(error.claim === 'aud' ? `its "aud" claim must be ${audience}` : error.message)
      })
      const accountId = hostAccountId.safeParse(payload.sub).data
      if (accountId === undefined) throw new AnswerRefused('its "sub" claim is not an account id')
      return { accountId }
    },
  }
}
