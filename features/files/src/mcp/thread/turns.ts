import type { Answer } from './messages.js'
import { NeedsRoom, Refusal, type Work } from './work.js'

const TURN_MS = 1
/** A folder's further calls wait unstarted, which bounds the memory and open files that it can hold. */
const AT_ONCE = 4

interface Task {
  readonly id: number
  readonly work: Work<unknown>
  spentMs: number
}

/** Shares one thread's time evenly between folders, and hears of new and cancelled calls between any two turns. */
export class Turns {
  /** In the order of their turns. */
  readonly #queues = new Map<string, Task[]>()
  #isRunning = false

  constructor(private readonly answer: (answer: Answer) => void) {}

  add(id: number, folder: string, work: Work<unknown>): void {
    const queue = this.#queues.get(folder) ?? []
    queue.push({ id, work, spentMs: 0 })
    this.#queues.set(folder, queue)
    if (!this.#isRunning) setImmediate(() => this.#takeTurn())
    this.#isRunning = true
  }

  cancel(id: number): void {
    for (const queue of this.#queues.values()) {
      const at = queue.findIndex((task) => task.id === id)
      if (at < 0) continue
      queue.splice(at, 1)[0]?.work.return(undefined)
      this.answer({ id })
    }
  }

  #takeTurn(): void {
    const [folder, queue] = this.#queues.entries().next().value as [string, Task[]]
    const ends = performance.now() + TURN_MS
    do {
      const task = queue.shift()
      if (task && !this.#advance(task, ends)) queue.splice(AT_ONCE - 1, 0, task)
    } while (queue.length > 0 && performance.now() < ends)

    this.#queues.delete(folder)
    if (queue.length > 0) this.#queues.set(folder, queue)
    this.#isRunning = this.#queues.size > 0
    if (this.#isRunning) setImmediate(() => this.#takeTurn())
  }

  /** Gives whether the task has been answered. */
  #advance(task: Task, ends: number): boolean {
    const { id, work } = task
    const start = performance.now()
    try {
      let step = work.next()
      while (!step.done && performance.now() < ends) step = work.next()
      task.spentMs += performance.now() - start
      if (!step.done) return false
      this.answer({ id, result: step.value, spentMs: task.spentMs })
    } catch (error) {
      if (error instanceof Refusal) this.answer({ id, refusal: { code: error.code, message: error.message } })
      else if (error instanceof NeedsRoom) this.answer({ id, needsRoom: error.bytes })
      else this.answer({ id, error })
    }
    return true
  }
}
