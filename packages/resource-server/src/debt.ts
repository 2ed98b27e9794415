/** Time that an account has taken from the others. It is paid off at `rate`, and up to `freeMs` of it costs no wait. */
export class Debt {
  #ms = 0
  #reckonedAt = 0

  constructor(
    private readonly rate: number,
    private readonly freeMs: number,
  ) {}

  at(now: number): number {
    this.#ms = Math.max(0, this.#ms - Math.max(0, now - this.#reckonedAt) * this.rate)
    this.#reckonedAt = Math.max(now, this.#reckonedAt)
    return this.#ms
  }

  /** Gives the new debt. */
  add(ms: number, now: number): number {
    this.#ms = this.at(now) + ms
    return this.#ms
  }

  forgiveAbove(ms: number): void {
    this.#ms = Math.min(this.#ms, ms)
  }

  /** How long until it costs no wait. */
  waitMs(now: number): number {
    return Math.max(0, (this.at(now) - this.freeMs) / this.rate)
  }
}
