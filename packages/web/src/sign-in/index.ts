import { secretSchema } from '@roomkey/settings'
import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import type { SendPage } from '../layout.js'
import { browserState } from './browser.js'
import { signInRoutes } from './routes.js'
import { type RequireVisitor, visitorCheck } from './visitor.js'

export { hashPassword } from './passwords.js'
export { endSessions } from './sessions.js'
export type { RequireVisitor, Visitor } from './visitor.js'

export const signInSettings = z.object({
  secret: secretSchema.describe('Encrypts the signing keys and signs forms. Only apps/auth holds it.'),
})

/** Adds the sign-in and sign-out routes, and gives the check that other pages start with. */
export async function mountSignIn(
  pages: FastifyInstance,
  send: SendPage,
  settings: z.output<typeof signInSettings>,
): Promise<RequireVisitor> {
  const browser = browserState(pages.roomkey, settings.secret)
  signInRoutes(pages, send, browser)
  return visitorCheck(pages.roomkey, browser)
}
