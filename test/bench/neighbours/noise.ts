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

/** Starts a load that is spread over these grants, and resolves to the function that stops it. */
export async function startNoise(origin: string, grants: Connection[], { body, ...noise }: Noise) {
  const sender = fork(new URL('sender.ts', import.meta.url))
  const exited = once(sender, 'exit')
  const targets = grants.map(({ resource, tokens }) => ({
    url: origin + new URL(resource).pathname,
    token: tokens.access_token,
  }))
  sender.send({ ...noise, json: JSON.stringify(body), targets } satisfies Order)
  await Promise.race([once(sender, 'message'), exited.then(() => Promise.reject(new Error('The load did not start.')))])
  return async () => {
    if (!sender.kill()) throw new Error('The load ended before its time.')
    await exited
  }
}
