import { readdirSync } from 'node:fs'
import { availableParallelism, constants, cpus } from 'node:os'
import { parse } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { startCluster } from '../../apps/cli/src/dev/cluster.js'
import { temporaryFolder } from '../kit/database.js'
import type { Scenario } from './scenario.js'
import { requireWrk } from './wrk.js'

const names = readdirSync(new URL('scenarios', import.meta.url)).map((file) => parse(file).name)

const between = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
}

const options = new Command('pnpm bench')
  .description('Measures Roomkey beside its peers, on loopback. The last line holds the results as JSON.')
  .option('--headline', 'only the three headline ratios: call2025, call2026 and refresh', false)
  .addOption(new Option('--only <name...>', 'only these scenarios').choices(names))
  .option('--seconds <n>', 'the length of each run, and of each warm-up', between(1, 60), 4)
  .option('--rounds <n>', 'the runs of each server, of which the median counts', between(1, 15), 3)
  .option('--grants <n>', 'the grants that requests are spread over', between(100, 10_000), 1000)
  .option('--connections <n>', 'the connections that the load comes over', between(1, 512), 32)
  .parse()
  .opts<{ headline: boolean; only?: string[]; seconds: number; rounds: number; grants: number; connections: number }>()

const teardowns: (() => unknown)[] = []
const owner = { teardown: (step: () => unknown) => void teardowns.push(step) }
async function tearDown(keep = 0): Promise<void> {
  while (teardowns.length > keep) await teardowns.pop()?.()
}
for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.once(signal, () => tearDown().finally(() => process.exit(128 + constants.signals[signal])))
}

try {
  requireWrk()
  // The tests' cluster skips fsync. This one has Postgres's own defaults, and each scenario gets a database in it.
  const cluster = await startCluster(await temporaryFolder(owner))
  owner.teardown(cluster.stop)
  process.env.TEST_DATABASE_URL = cluster.url
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`)

  const figures = {}
  for (const name of options.only ?? names) {
    const scenario: Scenario = (await import(`./scenarios/${name}.ts`)).default
    if ((options.headline && !scenario.headline) || (scenario.onDemand && !options.only)) continue
    const shared = teardowns.length
    console.log(`\n${name}: ${scenario.description}`)
    Object.assign(figures, await scenario.run({ ...options, ...owner }))
    await tearDown(shared)
  }
  console.log(`\n${JSON.stringify(figures)}`)
} catch (error) {
  console.error(`\nThe benchmark failed: ${(error as Error).message}`)
  process.exitCode = 1
} finally {
  await tearDown()
}
