import { Worker } from 'node:worker_threads'
import { Unavailable } from '@roomkey/http'
import type { Answer, Question } from './thread.js'

/** The near end of thread.ts. It starts when it is first needed, and keeps no process alive while idle. */
export class SchemaThread {
  readonly #pending = new Map<number, { resolve(answer: Answer): void; reject(error: Error): void }>()
  #worker: Worker | undefined
  #asked = 0

  ask(schema: object, input: unknown, limitMs: number): Promise<Answer> {
    const question: Question = { id: this.#asked++, schema: JSON.stringify(schema), input, limitMs }
    this.#worker ??= this.#start()
    this.#worker.ref()
    this.#worker.postMessage(question)
    return new Promise((resolve, reject) => this.#pending.set(question.id, { resolve, reject }))
  }

  async close(): Promise<void> {
    this.#worker?.ref()
    await this.#worker?.terminate()
  }

  #start(): Worker {
    const file = new URL('thread.js', import.meta.url)
    let cause = 'the server is closing'
    return new Worker(file, { resourceLimits: { maxOldGenerationSizeMb: 512 } })
      .on('message', (answer: Answer) => {
        this.#pending.get(answer.id)?.resolve(answer)
        this.#pending.delete(answer.id)
        if (this.#pending.size === 0) this.#worker?.unref()
      })
      .on('error', (error: NodeJS.ErrnoException) => {
        cause = error.code ?? error.name
      })
      .on('exit', () => {
        this.#worker = undefined
        for (const { reject } of this.#pending.values()) reject(new Unavailable(`The schema thread ended: ${cause}`))
        this.#pending.clear()
      })
  }
}
