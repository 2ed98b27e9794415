import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { send } from './http.js'
import { eventually } from './waiting.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const CLOCK = new URL('shifted-clock.mjs', import.meta.url).href

export type Environment = Record<string, string | undefined>

/** One real process of apps/auth or apps/mcp, or of a host's own entry. */
export class Service {
  readonly url: string
  /** Every line that it has printed, on either stream, over all its starts. */
  readonly output: string[] = []
  /** Set by a test that causes a fault on purpose, to keep its stack out of the test's output. */
  expectsFaults = false
  #child?: ChildProcess

  constructor(
    readonly entry: string,
    readonly port: number,
    readonly env: Environment,
  ) {
    this.url = `http://127.0.0.1:${port}`
  }

  get pid(): number | undefined {
    return this.#child?.pid
  }

  get running(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null
  }

  /** Its JSON log lines. */
  get logs(): any[] {
    return this.output.filter((line) => line.startsWith('{"')).map((line) => JSON.parse(line))
  }

  /** Resolves once it is ready; rejects with its output if it exits first. Changed settings stay changed. */
  async start(changes: Environment = {}): Promise<this> {
    Object.assign(this.env, changes)
    const loaders = [`--import=${CLOCK}`, ...(/\.tsx?$/.test(this.entry) ? ['--import=tsx'] : [])]
    const child = spawn(process.execPath, [...loaders, this.entry], {
      cwd: ROOT,
      env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: String(this.port), ...this.env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    })
    this.#child = child
    for (const input of [child.stdout, child.stderr]) {
      if (input) createInterface({ input }).on('line', (line) => this.#hear(line))
    }
    const closed = once(child, 'close')
    const ready = async () => (await send(`${this.url}/health/ready`).catch(() => undefined))?.status === 200
    await eventually(() => !this.running || ready(), 90_000)
    if (this.running) return this
    await closed
    throw new Error(`${this.entry} exited with ${child.exitCode ?? child.signalCode}:\n${this.output.join('\n')}`)
  }

  /** A client is never told the cause of a 500, so the test's own output shows it. */
  #hear(line: string): void {
    this.output.push(line)
    if (!this.expectsFaults && line.includes('"A request failed."')) console.error(line)
  }

  /** Resolves once it has exited, with its exit code. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (this.#child && this.running) {
      this.#child.kill(signal)
      await once(this.#child, 'exit')
    }
    return this.#child?.exitCode ?? null
  }

  async restart(changes?: Environment): Promise<this> {
    await this.kill()
    return this.start(changes)
  }

  /** Sets how far its `Date` runs ahead. Timers and Postgres keep real time. */
  async shiftClock(shift: number): Promise<void> {
    this.env.TEST_CLOCK_SHIFT = String(shift)
    if (!this.#child || !this.running) return
    this.#child.send({ shift })
    await once(this.#child, 'message')
  }
}
