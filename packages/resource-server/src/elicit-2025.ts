import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import type { JSONRPCResponse } from '@modelcontextprotocol/sdk/types.js'
import { type Answer, type Call, type Question, ToolError } from '@roomkey/tools'
import { sql } from 'kysely'
import { answerSchema } from './conversation.js'
import type { Exchange } from './exchange.js'
import type { Responses } from './responses.js'
import { ANSWER_MS, sealerOf } from './rounds.js'

const LOOK_EVERY_MS = 250
const MOST_BYTES = 64 * 1024

/** An answer, or else why the client's response is none. */
type Left = Answer | string

function leftIn(response: JSONRPCResponse): Left {
  if (!('result' in response)) return 'The client could not put the question to the person.'
  const answer = answerSchema.safeParse(response.result).data
  if (!answer) return 'The client’s answer to the question cannot be read.'
  return Buffer.byteLength(JSON.stringify(answer)) > MOST_BYTES ? `The answer is over ${MOST_BYTES} bytes.` : answer
}

/** A 2025 client answers in a request of its own, which any replica may get. So it is left in Postgres, sealed. */
export async function leaveAnswer({ core, flight, sealer }: Exchange, response: JSONRPCResponse): Promise<void> {
  const grantId = flight.admission.grant.id
  const id = await sealer?.open<string>('question', grantId, response.id)
  if (!sealer || !id) return
  const sealed = await sealer.seal('answer', id, leftIn(response))
  await sql`select roomkey.leave_answer(${id}, ${grantId}, ${sealed}, ${core.now()})`.execute(core.db)
}

/** Sends `elicitation/create` on the call's own stream, and waits. Losing access or the client ends the wait. */
export async function elicit(
  exchange: Exchange,
  responses: Responses,
  call: Call,
  question: Question,
): Promise<Answer> {
  const { core, flight } = exchange
  const sealer = sealerOf(exchange)
  const id = randomUUID()
  const requestId = await sealer.seal('question', flight.admission.grant.id, id, ANSWER_MS)
  await call.confirm()
  const params = question.mode === 'url' ? { ...question, elicitationId: id } : { ...question }
  responses.send({ jsonrpc: '2.0', id: requestId, method: 'elicitation/create', params })

  for (const until = core.now().getTime() + ANSWER_MS; core.now().getTime() < until; ) {
    await setTimeout(LOOK_EVERY_MS, undefined, { signal: call.signal })
    const { rows } = await sql<{ sealed: unknown }>`select roomkey.take_answer(${id}) as sealed`.execute(core.db)
    const left = await sealer.open<Left>('answer', id, rows[0]?.sealed)
    if (typeof left === 'string') throw new ToolError('needs_person', `${left} Nothing was changed.`)
    if (left) return left
  }
  throw new ToolError('needs_person', 'The person did not answer within ten minutes. Nothing was changed.')
}
