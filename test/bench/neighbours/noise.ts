import { fork } from 'node:child_process'
import { once } from 'node:events'
import type { Connection } from '../../kit/index.js'

export interface Noise {
  /** The JSON-RPC message or batch that is sent over and over. */
  readonly body: unknown
  /** Requests at once. */
  readonly requests: number
  /** Text that some reply must hold, or the load was never the one that is meant. Absent where none is read. */
  readonly expect?: string
  /** Each request is given up after this long. */
  readonly leaveAfterMs?: number
  /** A new request is sent this often, whether or not the earlier ones are answered. */
  readonly everyMs?: number
}

/** What sender.ts is told. */
export interface Order extends Omit<Noise, 'body'> {
  readonly json: string
  readonly targets: { url: string; token: string }[]
}

export const message = (method: string, params?: object) => ({ jsonrpc: '2.0', id: 0, method, params })
export const call = (name: string, args: object, _meta?: object) =>
  message('tools/call', { name, arguments: args, _meta })
export const batch = (one: object) => Array.from({ length: 50 }, (_, id) => ({ ...one, id }))

/** What sender.ts says when it is stopped. */
export interface Tally {
  /** By HTTP status. */
  readonly replies: Record<string, number>
  readonly wasMeant: boolean
  readonly lastReply: string
}

/** Starts a load that is spread over these grants. It resolves as the first byte is sent, to the function that stops it. */
export async function startNoise(origin: string, grants: Connection[], { body, ...noise }: Noise) {
  const sender = fork(new URL('sender.ts', import.meta.url))
  const exited = once(sender, 'exit').then(() => Promise.reject(new Error('The load ended before its time.')))
  async function ask(message: object) {
    sender.send(message)
    return (await Promise.race([once(sender, 'message'), exited]))[0]
  }
  const targets = grants.map(({ resource, tokens }) => ({
    url: origin + new URL(resource).pathname,
    token: tokens.access_token,
  }))
  await ask({ ...noise, json: JSON.stringify(body), targets } satisfies Order)
  return async () => {
    const { replies, wasMeant, lastReply }: Tally = await ask({})
    sender.kill()
    console.log(`    Its own replies, by status: ${JSON.stringify(replies)}`)
    if (!wasMeant) throw new Error(`The load was not the one that is meant. A reply began: ${lastReply.slice(0, 300)}`)
  }
}
