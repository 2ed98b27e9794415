import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'

const STOP_DEADLINE_MS = 15_000

export interface Child {
  readonly process: ChildProcess
  /** Settles once the process is gone, with how it ended: "exit code 1" or "SIGKILL". */
  readonly ended: Promise<string>
  stop(): Promise<void>
}

/**
 * Starts a process that cannot outlive this one. It gets a process group of its own, so that Ctrl-C reaches only us
 * and we choose the order of stopping.
 */
export function startChild(command: string, args: string[], options: SpawnOptions): Child {
  const child = spawn(command, args, { ...options, detached: true })
  // This shell waits on a pipe that closes when this process dies, even by kill -9, and then stops the child.
  const tether = spawn('/bin/sh', ['-c', 'read _; kill -INT "$0"; kill -CONT "$0"', String(child.pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  const ended = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message))
    child.once('close', (code, signal) => resolve(signal ?? `exit code ${code}`))
  }).finally(() => tether.kill('SIGKILL'))

  async function stop(): Promise<void> {
    child.kill('SIGINT')
    child.kill('SIGCONT')
    const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_DEADLINE_MS)
    await ended
    clearTimeout(deadline)
  }
  return { process: child, ended, stop }
}

/** Polls until `isReady` holds. Otherwise stops the child, and returns why it never got there. */
export async function awaitReady(child: Child, isReady: () => Promise<boolean>): Promise<string | undefined> {
  const deadline = Date.now() + 120_000
  while (Date.now() < deadline) {
    if (await isReady()) return undefined
    const ending = await Promise.race([child.ended, sleep(50)])
    if (ending) return ending
  }
  await child.stop()
  return 'not ready after two minutes'
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}
