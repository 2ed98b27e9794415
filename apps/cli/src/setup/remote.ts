import { setTimeout as sleep } from 'node:timers/promises'
import type { CallToolResult, Client } from '@modelcontextprotocol/client'
import { ConnectionEnded, type ConnectOptions, connect } from '../client/connect.js'
import { describeError } from '../terminal.js'

export type CallRemote = (call: { name: string; arguments?: Record<string, unknown> }) => Promise<CallToolResult>

function failure(error: string, message: string, details: object = {}): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: JSON.stringify({ error, message, ...details }) }] }
}

/**
 * Calls the setup endpoint, signing in at the first call and whenever the credential has ended. An agent gives up on
 * a slow call, so after `waitMs` it is told to hand the person the URL, and the sign-in goes on.
 */
export function remoteCaller(url: URL, options: ConnectOptions, waitMs: number): CallRemote {
  let current: { client: Promise<Client>; signIn: Promise<URL> } | undefined

  function connection(): NonNullable<typeof current> {
    if (current) return current
    let onSignIn: (url: URL) => void
    const signIn = new Promise<URL>((resolve) => {
      onSignIn = resolve
    })
    const client = connect(url, { ...options, onSignIn: (url) => onSignIn(url) })
    current = { client, signIn }
    return current
  }

  async function attempt(call: Parameters<CallRemote>[0], mayReconnect: boolean): Promise<CallToolResult> {
    const used = connection()
    const forget = (): void => {
      if (current === used) current = undefined
    }
    const patience = used.signIn.then((page) => sleep(waitMs, page, { ref: false }))
    // A sign-in that was denied between two calls is kept for the next, so the agent hears of it before it asks again.
    const client = await Promise.race([used.client, patience]).catch((error: unknown) => {
      forget()
      throw error
    })
    if (client instanceof URL) {
      const message = 'Ask the person to open this URL and approve the connection. Then call again.'
      return failure('sign_in_required', message, { url: client.href })
    }
    try {
      return await client.callTool(call)
    } catch (error) {
      if (!(error instanceof ConnectionEnded && mayReconnect)) throw error
      forget()
      return attempt(call, false)
    }
  }

  return (call) => attempt(call, true).catch((error: unknown) => failure('failed', describeError(error)))
}
