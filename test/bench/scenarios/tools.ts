import { race } from '../compare.js'
import { rpcLines, toolCall, underLoad } from '../requests.js'
import type { Scenario } from '../scenario.js'
import { callerOf, startRoomkey } from '../servers.js'

const SIZES = { small: { entries: 10, lines: 20 }, large: { entries: 2000, lines: 200_000 } }

export default {
  description: 'the project tools that read, on a small project and on a large one.',
  async run(bench) {
    const { stack } = await startRoomkey(bench)
    const figures = {}
    for (const [size, { entries, lines }] of Object.entries(SIZES)) {
      const names = Array.from({ length: entries }, (_, index) => `item-${index}`)
      const log = `${Array.from({ length: lines }, (_, index) => `request ${index} took ${index % 97} ms\n`).join('')}the needle\n`
      const project = await stack.project({
        files: { 'app.log': log, ...Object.fromEntries(names.map((name) => [`${name}.md`, name])) },
      })
      for (const name of names)
        await stack.put(`${project.path}/dashboards/${name}`, { title: name, content: log.slice(0, entries * 20) })
      await stack.sql('analyze')
      const caller = callerOf({
        project,
        connection: await stack.connect({ account: project.owner, resource: project.use }),
      })

      const calls = {
        list_projects: toolCall('list_projects', {}, project.title),
        'files list': toolCall('files', { action: 'list' }, 'app.log'),
        'files read': toolCall('files', { action: 'read', path: 'app.log' }, 'request 19 took'),
        'files search': toolCall('files', { action: 'search', query: 'needle', glob: '*.log' }, 'the needle'),
        'dashboards list': toolCall('dashboards', { action: 'list' }, 'item-1'),
        'dashboards get': toolCall('dashboards', { action: 'get', id: 'item-7' }, 'request 3 took'),
      }
      const contenders = Object.entries(calls).flatMap(([name, call]) =>
        underLoad(
          bench,
          { [name]: stack.mcp.url },
          rpcLines([caller], () => call),
        ),
      )
      const medians = await race(bench, `${entries} files and dashboards, a log of ${lines} lines`, contenders)
      figures[`slowestTool_${size}`] = Math.round(Math.min(...medians.map(({ perSecond }) => perSecond)))
    }
    return figures
  },
} satisfies Scenario
