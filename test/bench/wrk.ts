import { execFile, spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Load, Measurement } from './scenario.js'

/** How long the last replies of a run may take. */
const DRAIN_SECONDS = 30

export function requireWrk(): void {
  if (spawnSync('wrk', ['--version']).error) throw new Error('it needs wrk: apt install wrk, or brew install wrk')
}

/** Loads a server that the benchmark started, by a script in load/ that reads `input`. One wrong reply fails it. */
export async function wrk(
  { seconds, connections, once }: Load,
  url: string,
  script: string,
  input: string[],
): Promise<Measurement & { kept: string[] }> {
  const limits = [`--duration=${Math.ceil(seconds) + DRAIN_SECONDS}s`, `--timeout=${DRAIN_SECONDS}s`]
  const args = ['--threads=1', `--connections=${connections}`, ...limits, `--script=${script}.lua`, url]
  const running = promisify(execFile)('wrk', args, {
    cwd: fileURLToPath(new URL('load', import.meta.url)),
    env: { PATH: process.env.PATH, RUN_SECONDS: String(seconds), ...(once && { RUN_ONCE: '1' }) },
    maxBuffer: 2 ** 26,
  })
  running.child.stdin?.end(input.join('\n'))
  // The script says when its last reply has come. Only a signal makes wrk report before its duration is over.
  running.child.stderr?.once('data', () => running.child.kill('SIGINT'))
  const [, report] = (await running).stdout.split('--- report\n')
  if (!report) throw new Error(`wrk could not run ${script}.lua: ${(await running).stderr}`)

  const [numbers, firstWrong, ...kept] = report.split('\n')
  const [replies, right, socketErrors, elapsed, p50, p99] = numbers.split(' ').map(Number)
  if (right === 0 || right !== replies || socketErrors > 0) {
    throw new Error(
      `${url} got ${right} of ${replies} replies right, with ${socketErrors} socket errors. ${firstWrong}`,
    )
  }
  if (elapsed === 0) throw new Error(`${url} left requests unanswered for ${DRAIN_SECONDS} s.`)
  return { replies, perSecond: replies / elapsed, p50Ms: p50 / 1000, p99Ms: p99 / 1000, kept: kept.filter(Boolean) }
}
