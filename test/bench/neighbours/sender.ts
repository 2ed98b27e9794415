// The process that sends a heavy tenant's load.
import { once } from 'node:events'
import { request } from 'node:http'
import { constants, setPriority } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { eventually } from '../../kit/waiting.js'
import type { Order, Tally } from './noise.js'

const [{ json, targets, requests, expect, leaveAfterMs, everyMs }] = (await once(process, 'message')) as [Order]
process.once('disconnect', () => process.exit())
// A real tenant has a machine of its own, so this one must not take the processor from the server.
setPriority(constants.priority.PRIORITY_LOW)

const body = Buffer.from(json)
const replies: Tally['replies'] = {}
let seen = leaveAfterMs !== undefined
let lastReply = ''

function send({ url, token }: Order['targets'][number]): Promise<unknown> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const signal = leaveAfterMs ? AbortSignal.timeout(leaveAfterMs) : undefined
  return new Promise((ended) => {
    const sending = request(url, { method: 'POST', headers, signal }, (reply) => {
      replies[String(reply.statusCode)] = (replies[String(reply.statusCode)] ?? 0) + 1
      if (expect === undefined && reply.statusCode === 200) {
        seen = true
        return
      }
      reply.on('data', (chunk: Buffer) => {
        if (!seen) lastReply = chunk.toString('utf8', 0, 2000)
        seen ||= expect !== undefined && lastReply.includes(expect)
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

process.once('message', async () => {
  const counted = { ...replies }
  // An account that was held back throughout gets its first reply only now.
  const wasMeant = await eventually(() => seen).catch(() => false)
  process.send?.({ replies: counted, wasMeant, lastReply } satisfies Tally)
})
process.send?.('under way')
// A reply that is never read never ends, so each grant needs a request of its own.
const lanes = expect === undefined && !leaveAfterMs ? Math.max(requests, targets.length) : requests
for (let first = 0; first < lanes; first++) void lane(first)
