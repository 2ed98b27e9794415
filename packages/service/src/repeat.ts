import type { FastifyInstance } from 'fastify'

export interface Chore {
  /** The subject of a sentence, for the log. */
  readonly name: string
  readonly everyMs: number
  work(closing: AbortSignal): Promise<unknown>
}

/** Does a chore once the app is ready and then at intervals, until it closes. A failure is logged, and tried again. */
export function repeat(app: FastifyInstance, { name, everyMs, work }: Chore): void {
  const closing = new AbortController()
  let timer: NodeJS.Timeout | undefined
  let working: Promise<void> | undefined

  async function turn(): Promise<void> {
    await work(closing.signal).catch(({ message }: Error) => app.log.warn(`${name} will be tried again: ${message}`))
    if (!closing.signal.aborted) timer = setTimeout(start, everyMs).unref()
  }
  function start(): void {
    working = turn()
  }

  app.addHook('onReady', async () => start())
  app.addHook('preClose', async () => {
    closing.abort()
    clearTimeout(timer)
    await working
  })
}
