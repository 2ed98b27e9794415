import { randomInt } from 'node:crypto'
import getPort from 'get-port'

/** Below the range that the system hands out, where nothing else takes it while a service is still starting. */
export const freePort = () =>
  getPort({ host: '127.0.0.1', port: Array.from({ length: 10 }, () => randomInt(11_000, 32_000)) })
