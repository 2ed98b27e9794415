import type { FastifyInstance } from 'fastify'
import type { z } from 'zod'
import type { SendPage } from '../layout.js'
import { browserState } from './browser.js'
import { handoffProvider } from './handoff.js'
import { hookKeeper } from './hook.js'
import { oidcProvider } from './oidc.js'
import { sessionKeeper } from './session-keeper.js'
import type { signInSettings } from './settings.js'
import { type RequireVisitor, visitorCheck } from './visitor.js'

/** Adds the sign-in and sign-out routes, and gives the check that other pages start with. */
export async function mountSignIn(
  pages: FastifyInstance,
  send: SendPage,
  { secret, signIn }: z.output<typeof signInSettings>,
): Promise<RequireVisitor> {
  const core = pages.roomkey
  const { passwords, oidc, handoff, hook } = signIn
  const browser = browserState(core, secret)
  const provider = oidc ? oidcProvider(core, oidc) : handoff && handoffProvider(core, handoff)
  const keeper = hook ? hookKeeper(pages, hook) : sessionKeeper(pages, send, browser, { passwords, provider })
  return visitorCheck(keeper, browser)
}
