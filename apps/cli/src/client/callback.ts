import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

const PATIENCE_MINUTES = 10

/** Where the browser comes back to after consent (RFC 8252 §7.3). */
export interface Callback {
  readonly url: string
  readonly state: string
  /** The query of the first redirect that carries our `state`. Any other request is turned away, and we keep waiting. */
  wait(): Promise<URLSearchParams>
  close(): void
}

export async function listenForCallback(): Promise<Callback> {
  const state = randomBytes(24).toString('base64url')
  const server = createServer()
  const answer = new Promise<URLSearchParams>((resolve) => {
    server.on('request', (request, response) => {
      const url = URL.parse(`http://127.0.0.1${request.url}`)
      const ours = url?.pathname === '/callback' && url.searchParams.get('state') === state
      response.writeHead(ours ? 200 : 400, { 'content-type': 'text/plain', 'cache-control': 'no-store' })
      if (!ours) return void response.end('This is not the sign-in that the terminal is waiting for.\n')
      response.end('You can close this tab and go back to the terminal.\n')
      resolve(url.searchParams)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  async function giveUp(): Promise<never> {
    await sleep(PATIENCE_MINUTES * 60_000, undefined, { ref: false })
    throw new Error(`Nobody approved the connection within ${PATIENCE_MINUTES} minutes. Try again.`)
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`,
    state,
    wait: () => Promise.race([answer, giveUp()]),
    close: () => server.close().closeAllConnections(),
  }
}
