import { execFile, spawnSync } from 'node:child_process'
import { cp, readdir, readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { race, rateRatio, ratio } from '../compare.js'
import { startFilesystemServer } from '../peers/mcp-proxy.js'
import { repeat } from '../repeat.js'
import { type Asking, type Caller, rpcLines, rpcLoad, toolCall } from '../requests.js'
import type { Bench, Measure, Scenario } from '../scenario.js'
import { callerOf, startRoomkey } from '../servers.js'
import { times } from '../survey.js'

/** Installed packages, which make a tree of about 750 files and 40 MB that nobody shaped for this. */
const PACKAGES = [
  'playwright-core',
  '@modelcontextprotocol/server',
  '@modelcontextprotocol/client',
  'axe-core',
  'fastify',
  'preact',
]
/**
 * The first three are found nowhere, on a few lines, and on several pages. Each has a long ASCII word, which lets a
 * search skip ahead. The last two have none.
 */
const QUERIES = {
  Absent: 'quarterly budget',
  Rare: 'ECONNRESET',
  Common: 'deprecated',
  Short: 'TODO',
  NotAscii: 'ошибка',
}
const [LISTED, READ] = ['fastify/lib', 'fastify/lib/reply.js']
/** Requests in one session need ids of their own, and a ring this long does not come round to one still under way. */
const RING = 2000

async function copyTree(to: string): Promise<void> {
  for (const name of PACKAGES) {
    const from = await realpath(new URL(`../../../node_modules/${name}`, import.meta.url))
    const filter = (path: string) => dirname(path) !== from || basename(path) !== 'node_modules'
    await cp(from, join(to, basename(name)), { recursive: true, filter })
  }
  const all = await Promise.all((await readdir(to, { recursive: true })).map((path) => stat(join(to, path))))
  const sizes = all.filter((each) => each.isFile()).map(({ size }) => size)
  console.log(`  The tree has ${sizes.length} files, of ${(sizes.reduce((a, b) => a + b) / 1e6).toFixed(1)} MB.`)
}

/** From Linux's /proc: the milliseconds that a process and those that it started have used, or its ended ones. */
async function cpuMs(pid: number, whose: 'own' | 'ended'): Promise<number> {
  const fields = (await readFile(`/proc/${pid}/stat`, 'utf8')).split(') ')[1].split(' ').map(Number)
  if (whose === 'ended') return 10 * (fields[13] + fields[14])
  const children = (await readFile(`/proc/${pid}/task/${pid}/children`, 'utf8')).match(/\d+/g) ?? []
  const theirs = await Promise.all(children.map((child) => cpuMs(Number(child), 'own')))
  return theirs.reduce((a, b) => a + b, 10 * (fields[11] + fields[12]))
}

/** A race that also prints each contender's least CPU time for one reply, which a busy machine disturbs less. */
async function raceWithCpu(
  bench: Bench,
  title: string,
  contenders: Record<string, { measure: Measure; cpu(): Promise<number> }>,
  figures: Parameters<typeof race>[3],
): Promise<void> {
  const least: Record<string, number> = {}
  const measures = Object.entries(contenders).map(([name, { measure, cpu }]) => {
    const timed: Measure = async (load) => {
      const before = await cpu()
      const measured = await measure(load)
      least[name] = Math.min(least[name] ?? Infinity, ((await cpu()) - before) / measured.replies)
      return measured
    }
    return [name, process.platform === 'linux' ? timed : measure]
  })
  await race(bench, title, Object.fromEntries(measures), figures)
  for (const [name, ms] of Object.entries(least)) console.log(`    ${name}: ${ms.toFixed(2)} ms of CPU each`)
}

export default {
  description:
    'files search beside ripgrep, and list and read beside the reference server, which checks no permission.',
  async run(bench) {
    if (spawnSync('rg', ['--version']).error)
      throw new Error('it needs ripgrep: apt install ripgrep, or brew install ripgrep')
    const { stack } = await startRoomkey(bench)
    const project = await stack.project({ files: {} })
    const connection = await stack.connect({ account: project.owner, resource: project.view })
    await copyTree(project.dir)
    const ourCpu = () => cpuMs(stack.mcp.pid as number, 'own')
    const wanted = (title: string) => bench.features?.test(title) ?? true

    async function searchByRoomkey(query: string): Promise<Set<string>> {
      const url = stack.mcp.url + new URL(connection.resource).pathname
      const lines = new Set<string>()
      let cursor: string | undefined
      do {
        const { data, text } = await connection.call('files', { action: 'search', query, limit: 200, cursor }, { url })
        if (!data) throw new Error(`The search failed: ${text}`)
        for (const { path, line } of data.matches) lines.add(`./${path}:${line}`)
        cursor = data.next_cursor
      } while (cursor)
      return lines
    }
    async function searchByRipgrep(query: string): Promise<Set<string>> {
      const args = [
        '--no-config',
        '--no-ignore',
        '--fixed-strings',
        '--ignore-case',
        '--line-number',
        '--max-columns=320',
      ]
      const { stdout } = await promisify(execFile)('rg', [...args, query, '.'], { cwd: project.dir }).catch((error) =>
        error.code === 1 ? error : Promise.reject(error),
      )
      return new Set(stdout.match(/^.+?:\d+(?=:)/gm))
    }

    for (const [name, query] of Object.entries(QUERIES)) {
      if (!wanted(`search ${name}`)) continue
      const expected = await searchByRipgrep(query)
      const checked =
        (search: typeof searchByRipgrep): Measure =>
        async ({ seconds }) =>
          repeat({ seconds, connections: 1 }, async () => {
            const lines = await search(query)
            if (lines.size === expected.size && [...lines].every((line) => expected.has(line))) return
            throw new Error(`A search found ${lines.size} lines, which are not ripgrep’s ${expected.size}.`)
          })
      const contenders = {
        Roomkey: { measure: checked(searchByRoomkey), cpu: ourCpu },
        ripgrep: { measure: checked(searchByRipgrep), cpu: () => cpuMs(process.pid, 'ended') },
      }
      await raceWithCpu(
        { ...bench, connections: [1] },
        `search, ${expected.size} lines`,
        contenders,
        (ours, theirs) => ({
          [`searchTime${name}`]: ratio(ours.p50Ms, theirs.p50Ms),
        }),
      )
    }

    const last = (await readdir(join(project.dir, LISTED))).sort().at(-1) as string
    const list = toolCall('files', { action: 'list', path: LISTED, limit: 200 }, last)
    const pairs: Record<string, [Asking, Asking]> = {
      filesList: [list, toolCall('list_directory_with_sizes', { path: join(project.dir, LISTED) }, last)],
      filesListBesideNamesOnly: [list, toolCall('list_directory', { path: join(project.dir, LISTED) }, last)],
      filesRead: [
        toolCall('files', { action: 'read', path: READ, length: 131_072 }, 'module.exports'),
        toolCall('read_text_file', { path: join(project.dir, READ) }, 'module.exports'),
      ],
    }
    const chosen = Object.entries(pairs).filter(([figure]) => wanted(figure))
    if (chosen.length === 0) return
    const peer = await startFilesystemServer(bench, project.dir)
    const linesOf = (caller: Caller, asking: Asking) =>
      rpcLines(
        times(RING, () => caller),
        () => asking,
      )
    for (const [figure, [ours, theirs]] of chosen) {
      const inSession = linesOf({ resource: peer.url, token: 'none', title: '' }, theirs).map(
        (line) => `${line}\tMcp-Session-Id: ${peer.session}`,
      )
      const contenders = {
        Roomkey: { measure: rpcLoad(stack.mcp.url, linesOf(callerOf(connection), ours)), cpu: ourCpu },
        'server-filesystem': { measure: rpcLoad(peer.url, inSession), cpu: () => cpuMs(peer.pid, 'own') },
      }
      await raceWithCpu(bench, theirs.params.name, contenders, rateRatio(figure))
    }
  },
} satisfies Scenario
