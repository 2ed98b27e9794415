import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { eventually, type Owner } from '../kit/index.js'

const MAIN = fileURLToPath(new URL('../../dist/apps/cli/src/main.js', import.meta.url))

interface Running {
  cwd?: string
  env?: Record<string, string>
  /** How to call it, if not from this clone's build. */
  program?: [string, ...string[]]
}

/** Runs `roomkey` as a terminal would: in a process group of its own, all of which Ctrl-C reaches. */
export function roomkey(t: Owner, args: string[], { cwd, env, program = [process.execPath, MAIN] }: Running = {}) {
  const [file, ...leading] = program
  const child = spawn(file, [...leading, ...args], {
    cwd,
    env: { ...userEnv(), ...env },
    detached: true,
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text
    })
  }
  let over = false
  const ended = once(child, 'close').then(([code]) => {
    over = true
    return { code, ...output }
  })
  function signal(name: NodeJS.Signals) {
    if (!over) process.kill(-Number(child.pid), name)
    return ended
  }
  t.teardown(() => signal('SIGINT'))

  /** Waits for it to print something, and gives the match. */
  function printed(name: 'stdout' | 'stderr', pattern: RegExp) {
    return eventually(() => {
      const match = pattern.exec(output[name])
      if (!match && over) throw new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`)
      return match
    }, 120_000)
  }
  return { ended, printed, signal, stopReading: () => child.stdout.destroy() }
}

/** The environment without what tap and the package manager put there for their own children. */
export function userEnv(): NodeJS.ProcessEnv {
  const theirs = /^(NODE_PATH|_?TAP|npm_(package|lifecycle|config_(package|call|local_prefix)))/
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !theirs.test(name)))
}
