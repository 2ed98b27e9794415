import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import { networkInterfaces } from 'node:os'
import { dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { eventually, type Owner, temporaryFolder } from '../kit/index.js'

const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`

/** Runs someone else's program with an empty home folder, none of our environment, and no browser to open. */
export async function openSandbox(t: Owner, variables: Record<string, string> = {}) {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo'))
    throw new Error('Run these tests with `pnpm test:interop`, which cuts them off from the network.')
  const home = await temporaryFolder(t)
  const PATH = [join(home, 'bin'), dirname(process.execPath), '/usr/bin', '/bin'].join(':')
  const env = { HOME: home, PATH, BROWSER: join(home, 'bin/xdg-open'), DO_NOT_TRACK: '1', NO_COLOR: '1', ...variables }

  async function write(path: string, text: string, mode?: number): Promise<void> {
    await mkdir(dirname(join(home, path)), { recursive: true })
    await writeFile(join(home, path), text, { mode })
  }
  await write('bin/xdg-open', '#!/bin/sh\n', 0o755)

  function start(program: string, ...args: string[]) {
    const child = spawn(program, args, { cwd: home, env, detached: true })
    let raw = ''
    let running = true
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (raw += text))
    const output = () => stripVTControlCharacters(raw)
    const closed = once(child, 'close').finally(() => (running = false))
    const failure = (what: string) => new Error(`${program} ${what}:\n${output()}`)
    t.teardown(() => running && child.pid && process.kill(-child.pid, 'SIGKILL') && closed)

    return {
      type: (text: string) => void child.stdin.write(text),

      /** Waits until it prints this, and gives the match. */
      async prints(pattern: RegExp): Promise<string> {
        await eventually(() => !running || pattern.test(output()), 60_000).catch(() => {})
        const match = pattern.exec(output())
        if (!match) throw failure(`did not print ${pattern}`)
        return match[0]
      },

      /** Waits until it exits with one of these codes, and gives all that it printed. */
      async ends(codes = [0]): Promise<string> {
        await eventually(() => !running, 120_000).catch(() => {})
        if (child.exitCode === null || !codes.includes(child.exitCode)) throw failure(`has exit code ${child.exitCode}`)
        return output()
      },
    }
  }

  return {
    home,
    write,
    start,
    /** For a program that signs in only at a terminal. It is wide, so that no URL is wrapped. */
    startAtTerminal: (...command: string[]) =>
      start('script', '-qec', `stty cols 2000; exec ${command.map(quote).join(' ')}`, '/dev/null'),
  }
}

export type Program = ReturnType<Awaited<ReturnType<typeof openSandbox>>['start']>

export const AUTHORIZE_URL = /http:\/\/127\.0\.0\.1:\d+\/authorize\?[^\s"]+(?=[\s"])/
