// The process that sends a heavy tenant's load. It tells its parent once the load is the one that is meant.
import { once } from 'node:events'
import { request } from 'node:http'
import { constants, setPriority } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '../../kit/waiting.js'
import type { Order } from './noise.js'

const [{ json, targets, requests, expect, leaveAfterMs, everyMs }] = (await once(process, 'message')) as [Order]
process.once('disconnect', () => process.exit())
// A real tenant has a machine of its own, so this one must not take the processor from the server.
setPriority(constants.priority.PRIORITY_LOW)

const body = Buffer.from(json)
let seen = expect === undefined
let lastReply = ''

function send({ url, token }: Order['targets'][number]): Promise<unknown> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const signal = leaveAfterMs ? AbortSignal.timeout(leaveAfterMs) : undefined
  return new Promise((ended) => {
    const sending = request(url, { method: 'POST', headers, signal }, (reply) => {
      if (expect === undefined && reply.statusCode === 200) return
      reply.on('data', (chunk: Buffer) => {
        if (!seen) lastReply = chunk.toString('utf8', 0, 2000)
        seen ||= lastReply.includes(expect ?? '')
      })
    })
    sending
      .on('error', () => {})
      .on('close', ended)
      .end(body)
  })
}

async function lane(first: number): Promise<never> {
  for (let turn = first; ; turn += requests) {
    const sending = send(targets[turn % targets.length])
    await (everyMs ? sleep(everyMs) : sending)
  }
}

for (let first = 0; first < requests; first++) void lane(first)
await sleep(1000)
await eventually(() => seen).catch(() => {
  throw new Error(`No reply to the load held ${expect}. The last began: ${lastReply.slice(0, 300)}`)
})
process.send?.('under way')
