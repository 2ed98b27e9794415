import { once } from 'node:events'
import { link, readFile, rm, writeFile } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { isRunning } from './child.js'
import { isFree, LOOPBACK } from './ports.js'

/**
 * Takes a data folder for this process, and returns how to give it back. The lock file names a pid and a port that
 * the holder keeps open: after kill -9 or a reboot another process may have either, but hardly both.
 */
export async function lockFolder(dir: string): Promise<() => Promise<void>> {
  const path = join(dir, 'lock')
  const held = createServer((socket) => socket.destroy()).unref()
  await once(held.listen(0, LOOPBACK), 'listening')

  const earlier = await readFile(path, 'utf8').catch(() => undefined)
  const [pid, port] = earlier?.split(' ').map(Number) ?? []
  const inUse = (by: string): Error =>
    new Error(`${dir} is in use by another roomkey dev${by}. Stop that one, or pass another --data-dir.`)
  if (pid && port && isRunning(pid) && !(await isFree(port))) throw inUse(` (pid ${pid})`)
  if (earlier !== undefined) await rm(path, { force: true })

  // A link appears whole or not at all, so of two simultaneous starts one wins.
  const draft = `${path}.${process.pid}`
  await writeFile(draft, `${process.pid} ${(held.address() as AddressInfo).port}`)
  try {
    await link(draft, path)
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === 'EEXIST' ? inUse('') : error
  } finally {
    await rm(draft)
  }
  return async () => {
    await rm(path, { force: true })
    held.close()
  }
}
