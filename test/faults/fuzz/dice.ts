import { hash } from 'node:crypto'

/** Repeatable choices. Each request has dice of its own, so the order in which replies arrive changes none of them. */
export class Dice {
  #throws = 0

  constructor(readonly seed: string) {}

  below(limit: number): number {
    return hash('sha256', `${this.seed} ${this.#throws++}`, 'buffer').readUInt32BE() % limit
  }

  oneIn(times: number): boolean {
    return this.below(times) === 0
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T
  }
}
