import { setTimeout as sleep } from 'node:timers/promises'
import { eventually, type Owner, REVISIONS, type Reply, type Stack } from '../kit/index.js'

const PAUSE_MS = 5
const PATIENCE_MS = 60_000

type Kind = 'call' | 'refresh' | 'revoked call' | 'revoked refresh'

/** A reply in a few words. An outage counts as told only in the form that makes clients keep their tokens. */
function describe({ status, headers, body, text }: Reply): string {
  if (status === 200) return body && !body.error && !body.result?.isError ? 'ok' : `200 ${text}`
  if (status === 503 && body?.error === 'temporarily_unavailable' && headers['retry-after']) return 'unavailable'
  return ['invalid_token', 'invalid_grant'].includes(body?.error) ? 'refused' : `${status} ${text}`
}

/** Ten clients that call and refresh without end, and never retry. Two of them hold a revoked grant. */
export async function startTraffic(t: Owner, stack: Stack) {
  const project = await stack.project()
  const client = await stack.register()
  const kinds: Kind[] = [
    'call',
    'call',
    'call',
    'call',
    'call',
    'refresh',
    'refresh',
    'refresh',
    'revoked call',
    'revoked refresh',
  ]
  const replies: { sender: number; kind: Kind; number: number; outcome: string }[] = []
  const loops: Promise<void>[] = []
  let sent = 0
  let stopped = false

  async function stop(): Promise<void> {
    stopped = true
    await Promise.all(loops)
  }
  t.teardown(stop)

  const connections = []
  for (const [sender, kind] of kinds.entries()) {
    const connection = await stack.connect({
      account: project.owner,
      resource: project.view,
      client,
      revision: REVISIONS[sender % 2],
    })
    if (kind.startsWith('revoked')) await connection.revoke()
    connections.push({ sender, kind, connection })
  }
  for (const { sender, kind, connection } of connections) {
    const loop = async () => {
      while (!stopped) {
        const number = sent++
        const reply = kind.endsWith('call') ? connection.call('get_project') : connection.refresh()
        replies.push({ sender, kind, number, outcome: await reply.then(describe, (error) => `cut: ${error.code}`) })
        await sleep(PAUSE_MS)
      }
    }
    loops.push(loop())
  }

  /** What became of the requests from one on: for each kind of sender, its distinct outcomes. */
  function outcomes(from = 0): Record<Kind, string[]> {
    const of = (kind: Kind) =>
      replies.flatMap((reply) => (reply.kind === kind && reply.number >= from ? reply.outcome : []))
    return Object.fromEntries(kinds.map((kind) => [kind, [...new Set(of(kind))].sort()])) as Record<Kind, string[]>
  }

  /** Waits until every client has had `count` replies to requests that it had not yet sent, and gives the outcomes. */
  async function next(count: number): Promise<Record<Kind, string[]>> {
    const [from, heard] = [sent, replies.length]
    const had = (who: number) => replies.slice(heard).filter(({ sender, number }) => sender === who && number >= from)
    await eventually(() => kinds.every((_, who) => had(who).length >= count), PATIENCE_MS)
    return outcomes(from)
  }

  const live = connections.filter(({ kind }) => !kind.startsWith('revoked')).map(({ connection }) => connection)
  return { next, outcomes, stop, live, sent: () => sent }
}

export const HEALTHY = { call: ['ok'], refresh: ['ok'], 'revoked call': ['refused'], 'revoked refresh': ['refused'] }
