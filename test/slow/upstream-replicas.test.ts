import { setTimeout } from 'node:timers/promises'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { acceptPins } from '@roomkey/upstream'
import t from 'tap'
import { serveSessions } from '../kit/desk.js'
import { eventually, type Service, startStack } from '../kit/index.js'
import { upstreamBase } from '../kit/upstream-product.js'

const seen = { begun: 0, answered: 0, cancelled: 0, stopped: 0 }

/** A 2025 server, whose tools ask twice in the middle of a call. The second answer says how the call ends. */
function askingServer(): McpServer {
  const server = new McpServer({ name: 'asking', version: '1' })
  for (const name of ['read', 'approved', 'write']) {
    server.registerTool(name, {}, async ({ requestId, signal }) => {
      seen.begun += 1
      signal.addEventListener('abort', () => seen.stopped++)
      const requestedSchema = { type: 'object', properties: { word: { type: 'string' } } } as const
      const words = []
      for (const message of ['First?', 'Second?']) {
        const options = { relatedRequestId: requestId, timeout: 15_000 }
        words.push((await server.server.elicitInput({ message, requestedSchema }, options)).content?.word)
      }
      seen.answered += 1
      if (words[1] === 'hang') await new Promise((resolve) => signal.addEventListener('abort', resolve))
      seen.cancelled += Number(signal.aborted)
      return { content: [{ type: 'text', text: words[1] === 'flood' ? ' '.repeat(9000) : words.join(' ') }] }
    })
  }
  return server
}

const base = await upstreamBase(t)
const upstreams = {
  asking: {
    ...base.defaults,
    url: await serveSessions(t, askingServer),
    bind: 'upstream',
    verifiesAssertion: true,
    trust: 'it holds no data',
    replyBytes: 8000,
    tools: { read: {}, approved: { approve: true }, write: { access: 'use', role: 'member' } },
  },
}
await acceptPins({ ...base.options, upstreams })
const stack = await startStack(t, {
  env: base.env,
  config: { ...base.config, upstreams, connections: { account: true } },
})
const [holder, other] = [await stack.replica('mcp'), stack.mcp]
const project = await stack.project()
const ASKABLE = { 'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } } }

/** A 2026-07-28 client that has called a tool on `holder`, and has been asked the first question. */
async function asked(name: string, account = project.owner, isForAccount = false) {
  const resource = isForAccount ? stack.resources.account : project.use
  const args = isForAccount ? { project: `${project.kind}/${project.id}` } : {}
  const connection = await stack.connect({ account, resource, revision: '2026-07-28' })
  async function call(replica: Service, more = {}) {
    const url = replica.url + new URL(resource).pathname
    return (await connection.rpc('tools/call', { name, arguments: args, _meta: ASKABLE, ...more }, { url })).body.result
  }
  let last = await call(holder)
  if (last.isError) {
    const browser = stack.browser(account)
    await browser.openAs(account, JSON.parse(last.content[0].text).url)
    await browser.submit('[name=decision]', { decision: 'approve' })
    last = await call(holder)
  }
  /** Gives the next question, or the text of the result. */
  return async function answer(word: string, replica: Service): Promise<string> {
    const inputResponses = { question: { action: 'accept', content: { word } } }
    const result = await call(replica, { requestState: last.requestState, inputResponses })
    if (!result.requestState) return result.content[0].text
    last = result
    return result.inputRequests.question.params.message
  }
}
t.beforeEach(() => Object.assign(seen, { begun: 0, answered: 0, cancelled: 0, stopped: 0 }))

t.test('a call that asks runs once, whichever replica gets each answer', async (t) => {
  for (const name of ['read', 'approved', 'write']) {
    for (const second of [holder, other]) {
      const answer = await asked(name)
      t.equal(await answer('yes', other), 'Second?')
      t.equal(await answer('please', second), 'yes please')
    }
  }
  t.equal(seen.begun, 6)
})

t.test('the holder’s failure reaches the client, and an answer works once', async (t) => {
  const answer = await asked('write')
  await answer('yes', other)
  t.match(await answer('flood', other), /"too_large"/)
  t.match(await answer('again', other), /"conflict".*may already have got this answer.*may have acted/)
  t.equal(seen.begun, 1)
})

t.test('losing access on one replica cancels the call that another holds', async (t) => {
  const member = await stack.member(project)
  const answer = await asked('write', member)
  await answer('yes', other)
  const hanging = answer('hang', other)
  await eventually(() => seen.answered === 1)
  await stack.unshare(project, member)
  t.match(await hanging, /"access_lost"/)
  await eventually(() => seen.cancelled === 1)
})

t.test('losing access cancels a call that waits for an answer, and no other', async (t) => {
  const [kept, keptForAccount] = [await asked('write'), await asked('write', project.owner, true)]
  const [member, demoted] = [await stack.member(project), await stack.member(project)]
  await asked('write', member)
  await asked('write', member, true)
  await asked('write', demoted)
  await stack.unshare(project, member)
  await eventually(() => seen.stopped === 2)
  await stack.share(project, demoted, 'viewer')
  await eventually(() => seen.stopped === 3)

  await stack.database.duringOutage(() => setTimeout(2500))
  for (const answer of [kept, keptForAccount]) {
    t.equal(await answer('yes', holder), 'Second?')
    t.equal(await answer('please', holder), 'yes please')
  }
  t.equal(seen.stopped, 3)
})

t.test('an answer that finds no room on its way to the holder is refused, and can be sent again', async (t) => {
  const member = await stack.member(project)
  const answer = await asked('write', member)
  await stack.sql(
    `insert into roomkey.answers select gen_random_uuid(), id, '', now() + interval '1 hour'
    from roomkey.grants, generate_series(1, 100) where account_id = $1`,
    [member.id],
  )
  t.match(await answer('yes', other), /"unavailable".*too many answers under way/)
  await stack.sql('delete from roomkey.answers')
  t.equal(await answer('yes', other), 'Second?')
  t.equal(await answer('please', other), 'yes please')
})

t.test('once its replica has stopped, only a read that needs no approval is made again', async (t) => {
  const answers = [await asked('read'), await asked('approved'), await asked('write')]
  await holder.kill()
  const said = await Promise.all(answers.map((answer) => answer('yes', other)))
  t.match(said, [/^Second\?$/, /"conflict"/, /"conflict"/])
  t.equal(await answers[0]('please', other), 'yes please')
  t.equal(seen.begun, 4)
})
