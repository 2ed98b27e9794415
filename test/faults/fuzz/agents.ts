import { hash } from 'node:crypto'
import { rpcRequest, succeeded } from '../../kit/index.js'
import { JWT_BEARER } from '../../kit/issuer.js'
import type { Dice } from './dice.js'
import type { Draft, Target } from './draft.js'
import type { Setting, World } from './world.js'

const DEVICE = 'urn:ietf:params:oauth:grant-type:device_code'
const BY_KEY = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer'

const token = (form: Draft['form'], headers = {}): Draft => ({ method: 'POST', path: '/token', form, headers })

/** All that rests on a signature of somebody else's: workloads, identity providers, a service's own key, and DPoP. */
export async function signedTargets({ stack, signer, secrets }: Setting, world: World): Promise<Target[]> {
  const { id, account, project } = world
  const { jwk, jwt } = signer
  const [aud, resource] = [stack.url, project.use]
  const service = async (credential: object) => {
    const made = await stack.admin('POST', `${account.path}/services`, { label: 'Job', resource, ...credential })
    return succeeded(made, 'A service').body.clientId
  }
  const [workload, keyed] = [await service({ issuer: signer.url, subject: id }), await service({ publicKey: jwk })]

  const member = await stack.member(project)
  await stack.put(`/tenants/${id}`, { identityProvider: { issuer: signer.url } })
  await stack.put(`${member.path}/identity`, { issuer: signer.url, subject: id })
  const { client_id, client_secret } = await stack.register({ token_endpoint_auth_method: 'client_secret_post' })
  secrets.add(String(client_secret))

  const { clientId, clientSecret } = world.service
  const bySecret = { grant_type: 'client_credentials', client_id: clientId, client_secret: clientSecret }
  const proof = (dice: Dice | undefined, htu: string, ath?: string) =>
    jwt(dice, { typ: 'dpop+jwt', jwk }, { htm: 'POST', htu, ath })
  const binding = await stack.send('/token', { form: bySecret, headers: { dpop: proof(undefined, `${aud}/token`) } })
  const bound = succeeded(binding, 'A bound token').body.access_token
  secrets.add(bound)

  const drafts: Record<string, Target['draft']> = {
    workload: (dice) =>
      token({
        grant_type: JWT_BEARER,
        client_id: dice.pick([workload, undefined]),
        assertion: jwt(dice, { typ: 'JWT' }, { sub: id, aud }),
        resource,
      }),
    'identity assertion'(dice) {
      const claims = { sub: id, aud, client_id, resource: dice.pick([resource, [resource]]), scope: 'project:read' }
      const assertion = jwt(dice, { typ: 'oauth-id-jag+jwt' }, claims)
      return token({ grant_type: JWT_BEARER, client_id, client_secret, assertion, resource, scope: 'project:read' })
    },
    'service with a key': (dice) =>
      token({
        grant_type: 'client_credentials',
        client_assertion_type: BY_KEY,
        client_assertion: jwt(dice, {}, { iss: keyed, sub: keyed, aud: dice.pick([aud, [aud, `${aud}/token`]]) }),
      }),
    'token with a proof': (dice) => token(bySecret, { dpop: proof(dice, `${aud}/token`) }),
    'call with a proof'(dice) {
      const { json, headers } = rpcRequest('tools/list', {}, '2025-11-25')
      const dpop = proof(dice, resource, hash('sha256', bound, 'base64url'))
      const path = new URL(resource).pathname
      return { method: 'POST', path, json, headers: { ...headers, authorization: `DPoP ${bound}`, dpop } }
    },
  }
  return Object.entries(drafts).map(([name, draft]) => ({ name, draft }))
}

/** A device's own requests. Its pages are among the others. */
export function deviceTargets({ browser, client, project, startDevice }: World): Target[] {
  const asked = { client_id: client.client_id, resource: project.use }
  async function poll(dice: Dice): Promise<Draft> {
    const { device_code, verification_uri_complete } = await startDevice()
    const decision = dice.pick(['approve', 'approve', 'deny', undefined])
    if (decision) await browser.submit('[name=decision]', { decision }, await browser.open(verification_uri_complete))
    return token({ grant_type: DEVICE, device_code, ...asked })
  }
  const form = { ...asked, scope: 'project:read offline_access' }
  return [
    { name: 'device start', draft: () => ({ method: 'POST', path: '/device/start', form }) },
    { name: 'device poll', draft: poll, costly: true },
  ]
}
