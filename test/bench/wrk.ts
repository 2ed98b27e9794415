import { execFile, spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Bench } from './scenario.js'

export interface Measurement {
  readonly replies: number
  readonly perSecond: number
  readonly p50Ms: number
  readonly p99Ms: number
  /** The lines that the script handed back. */
  readonly kept: string[]
}

export function requireWrk(): void {
  if (spawnSync('wrk', ['--version']).error) throw new Error('it needs wrk: apt install wrk, or brew install wrk')
}

/** Loads a server that the benchmark started, by a script in load/ that reads `input`. One wrong reply fails it. */
export async function wrk(bench: Bench, url: string, script: string, input: string[]): Promise<Measurement> {
  const { seconds, connections } = bench
  const args = ['--threads=1', `--connections=${connections}`, `--duration=${seconds}s`, '--timeout=10s']
  const running = promisify(execFile)('wrk', [...args, `--script=${script}.lua`, url], {
    cwd: fileURLToPath(new URL('load', import.meta.url)),
    timeout: (seconds + 15) * 1000,
    maxBuffer: 2 ** 26,
  })
  running.child.stdin?.end(input.join('\n'))
  const [, report] = (await running).stdout.split('--- report\n')
  if (!report) throw new Error(`wrk could not run ${script}.lua: ${(await running).stderr}`)

  const [numbers, firstWrong, ...kept] = report.split('\n')
  const [replies, right, socketErrors, micros, p50, p99] = numbers.split(' ').map(Number)
  if (right === 0 || right !== replies || socketErrors > 0) {
    throw new Error(
      `${url} got ${right} of ${replies} replies right, with ${socketErrors} socket errors. ${firstWrong}`,
    )
  }
  const perSecond = replies / (micros / 1e6)
  return { replies, perSecond, p50Ms: p50 / 1000, p99Ms: p99 / 1000, kept: kept.filter(Boolean) }
}
