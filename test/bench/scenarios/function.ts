import { addedMs, race } from '../compare.js'
import { publishEcho } from '../data/functions.js'
import { httpLoad, rpcLines, rpcLoad, toolCall } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { callerOf, startRoomkey } from '../servers.js'

export default {
  description: 'a quick function, through Roomkey’s queue and directly. The figure is what Roomkey adds.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const project = await stack.project()
    const caller = callerOf(await stack.connect({ account: project.owner, resource: project.use }))
    const url = await publishEcho(bench, stack, project)
    const input = { n: 7 }
    const call = toolCall('functions', { action: 'call', name: 'echo', input }, '"result":{"n":7}')
    const contenders = {
      'through Roomkey': rpcLoad(
        stack.mcp.url,
        rpcLines([caller], () => call),
      ),
      directly: httpLoad(url, '{"n":7}', [{ target: 'POST /', json: { input } }]),
    }
    await race(bench, 'A function', contenders, addedMs('functionAddedMs'))
  },
} satisfies Scenario
