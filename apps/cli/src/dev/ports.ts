import { createServer } from 'node:net'
import getPort from 'get-port'

export const LOOPBACK = '127.0.0.1'

export function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().once('error', () => resolve(false))
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)))
  })
}

/** A free loopback port: the preferred one if it can be had. */
export async function freePort(preferred?: number): Promise<number> {
  return preferred && (await isFree(preferred)) ? preferred : getPort({ host: LOOPBACK })
}
