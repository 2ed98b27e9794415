import { SignJWT } from 'jose'
import { Browser } from './browser.js'
import { Connection } from './connection.js'
import { succeeded } from './http.js'
import type { Stack } from './stack.js'

/** The hand-off settings for tests in which `assertAs` plays the host's login. Nothing listens at the URL. */
export const HANDOFF = { url: 'http://127.0.0.1:53683/login', secret: 'a-hand-off-secret-for-tests-0123456789' }

/** Where a host's login would send a browser that has stopped at it. `claims` go on top of the honest ones. */
export async function assertAs(stack: Stack, browser: Browser, claims: object, secret = HANDOFF.secret) {
  const aud = `${stack.url}/sign-in/callback`
  const honest = { aud, nonce: browser.page.callback.nonce, iat: Math.floor(stack.now() / 1000) }
  const jwt = new SignJWT({ ...honest, ...claims }).setProtectedHeader({ alg: 'HS256' })
  return `${aud}?assertion=${await jwt.sign(Buffer.from(secret))}`
}

/** Like `stack.connect`, for an account of the host's that signs in by hand-off. */
export async function connectByHandoff(stack: Stack, sub: string, resource: string, client?: any) {
  const [flow, browser] = [await stack.flow(resource, client), new Browser(stack.url)]
  await browser.open(flow.authorizeUrl())
  await browser.open(await assertAs(stack, browser, { sub }))
  const { code } = await browser.grant()
  return new Connection(flow, succeeded(await flow.exchange(code), 'The code exchange').body)
}
