import { OFFLINE_ACCESS } from '@roomkey/allowlist'
import { digest } from '@roomkey/db'
import { ACCESS_TOKEN_SECONDS, type Core, endGrants, type LiveGrant, later } from '@roomkey/grants'
import { z } from 'zod'
import { isSameRedirect } from '../clients/redirects.js'
import { OAuthError } from '../errors.js'
import type { Keys } from '../keys/keys.js'
import { resourceParameter } from '../resource-parameter.js'
import type { Caller } from './caller.js'
import { checkLive, checkResource, ending, refusal } from './checks.js'
import { keyOfCode } from './code.js'
import { issueTokens, type Tokens } from './issue.js'

const requestSchema = z.object({
  code: z.string().min(1),
  code_verifier: z.string().min(1),
  redirect_uri: z.string().nullish(),
  resource: resourceParameter,
})

/**
 * Of any number of racing exchanges, exactly one wins. Only then do the grants end that the person chose to replace.
 * A grant has a second code if Approve was pressed twice. That one is withdrawn, so trying it is no replay.
 */
function useCode(
  core: Core,
  hash: string,
  grant: LiveGrant,
  replaces: string[],
): Promise<'used' | 'replayed' | 'withdrawn'> {
  const now = core.now()
  const expiresAt = grant.scopes.includes(OFFLINE_ACCESS) ? null : later(now, ACCESS_TOKEN_SECONDS * 1000)
  return core.audit.change(async (change) => {
    const { db } = change
    // Everything locks grants in order of id, so that nothing can deadlock.
    await db
      .selectFrom('grants')
      .select('id')
      .where('id', 'in', [grant.id, ...replaces])
      .orderBy('id')
      .forNoKeyUpdate()
      .execute()
    const code = await db.selectFrom('codes').select('usedAt').where('hash', '=', hash).executeTakeFirst()
    if (!code) return 'withdrawn'
    if (code.usedAt) return 'replayed'

    await db
      .with('used', (db) => db.updateTable('codes').set({ usedAt: now }).where('hash', '=', hash))
      .with('withdrawn', (db) => db.deleteFrom('codes').where('grantId', '=', grant.id).where('hash', '<>', hash))
      .updateTable('grants')
      .set({ expiresAt })
      .where('id', '=', grant.id)
      .execute()
    if (replaces.length > 0) await endGrants(core, change, { ids: replaces }, 'replaced')
    return 'used'
  })
}

/** RFC 6749 §4.1.3. The code is used last, so an outage on the way leaves it good for another try. */
export async function exchangeCode(core: Core, keys: Keys, client: Caller, body: unknown): Promise<Tokens> {
  const request = requestSchema.parse(body)
  const code = await core.db.selectFrom('codes').selectAll().where('hash', '=', digest(request.code)).executeTakeFirst()
  const grant = code && (await core.grants.byId(code.grantId))
  const refuse = (reason: string, description: string): Promise<OAuthError> =>
    refusal(core, grant, reason, new OAuthError('invalid_grant', description))

  if (!code || !grant || grant.clientId !== client.id)
    throw await refuse('code_unknown', 'This client has no such code.')
  // RFC 7636 §4.1 and §4.6
  if (!/^[\w.~-]{43,128}$/.test(request.code_verifier) || digest(request.code_verifier) !== code.challenge) {
    throw await refuse('wrong_verifier', 'code_verifier does not match the code_challenge.')
  }
  // RFC 9449 §10
  const jkt = keyOfCode(request.code)
  if (jkt && jkt !== client.jkt)
    throw await refuse(
      'invalid_dpop_proof',
      'This code is bound to the key in dpop_jkt. Send a DPoP proof by that key.',
    )
  // RFC 6749 §4.1.2, but only past the verifier and the key: someone who merely saw the code cannot end the grant.
  if (code.usedAt) throw await ending(core, grant, 'code_replayed')
  if (code.expiresAt <= core.now()) throw await refuse('code_expired', 'The code has expired. Connect again.')
  // OAuth 2.1 lets a client that uses PKCE leave it out.
  if (request.redirect_uri && !isSameRedirect(request.redirect_uri, code.redirectUri)) {
    throw await refuse('wrong_redirect', 'redirect_uri differs from the one in the authorization request.')
  }
  await checkResource(core, grant, request.resource)

  const admission = await checkLive(core, grant, client)
  const tokenKeys = await keys.current(grant)
  const outcome = await useCode(core, code.hash, grant, code.replaces ?? [])
  if (outcome === 'withdrawn') throw await refuse('code_unknown', 'This client has no such code.')
  if (outcome === 'replayed') throw await ending(core, grant, 'code_replayed')
  return issueTokens(core, tokenKeys, client, admission, 0)
}
