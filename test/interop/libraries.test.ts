import * as oauth from 'openid-client'
import t from 'tap'
import { REDIRECT_URI, rpc, SDK_LINES, startStack } from '../kit/index.js'

const stack = await startStack(t, { config: { clients: { documents: false } } })
const { owner, view: resource } = await stack.project()
const hasOwnTool = ({ tools }: { tools: { name: string }[] }) => tools.some(({ name }) => name === 'get_project')

for (const line of SDK_LINES) {
  t.test(`@modelcontextprotocol/${line} signs in and lists tools`, async (t) => {
    const { client } = await stack.connectSdk(line, { account: owner, resource })
    t.ok(hasOwnTool(await client.listTools()))
  })
}

const METHODS = {
  none: oauth.None,
  client_secret_post: oauth.ClientSecretPost,
  client_secret_basic: oauth.ClientSecretBasic,
}
for (const [method, authentication] of Object.entries(METHODS)) {
  t.test(`openid-client registers with ${method}, signs in, refreshes, lists tools and revokes`, async (t) => {
    const config = await oauth.dynamicClientRegistration(
      new URL(stack.url),
      { redirect_uris: [REDIRECT_URI], token_endpoint_auth_method: method },
      authentication(),
      { algorithm: 'oauth2', execute: [oauth.allowInsecureRequests] },
    )
    const checks = { pkceCodeVerifier: oauth.randomPKCECodeVerifier(), expectedState: oauth.randomState() }
    const address = oauth.buildAuthorizationUrl(config, {
      redirect_uri: REDIRECT_URI,
      resource,
      state: checks.expectedState,
      code_challenge_method: 'S256',
      code_challenge: await oauth.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    })
    const browser = stack.browser(owner)
    await browser.consent(owner, address.href)
    const first = await oauth.authorizationCodeGrant(config, new URL(browser.page.headers.location), checks, {
      resource,
    })
    const { access_token: token } = await oauth.refreshTokenGrant(config, String(first.refresh_token), { resource })

    t.ok(hasOwnTool((await rpc(resource, 'tools/list', {}, { token })).body.result))
    await oauth.tokenRevocation(config, token)
    t.equal((await rpc(resource, 'tools/list', {}, { token })).status, 401)
  })
}
