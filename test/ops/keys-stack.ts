import { decodeProtectedHeader } from 'jose'
import { roomkey } from '../cli/command.js'
import { type Connection, type Owner, startStack } from '../kit/index.js'

export const kidOf = ({ tokens }: Connection) => decodeProtectedHeader(tokens.access_token).kid

/** A stack with one project, and an operator who has apps/auth's settings. */
export async function startKeysStack(t: Owner) {
  const stack = await startStack(t)
  const project = await stack.project()
  return {
    stack,
    project,
    connect: () => stack.connect({ account: project.owner, resource: project.view }),
    published: async () => (await stack.send('/.well-known/jwks.json')).body.keys.map(({ kid }: any) => kid),
    run: (args: string[], changes = {}) =>
      roomkey(t, args, { env: { ...stack.auth.env, ...changes } as Record<string, string> }).ended,
  }
}
