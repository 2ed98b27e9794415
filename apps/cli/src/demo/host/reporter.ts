import { setTimeout as sleep } from 'node:timers/promises'

const TRIES = 150
const PAUSE_MS = 2000

interface State {
  readonly status: string
  readonly answer: string | null
}

/** A long run's side of the run-token API. Once the run has been stopped every method throws, which ends the work. */
export class RunReporter {
  constructor(
    private readonly url: string,
    private readonly token: string,
    /** Aborts when the host shuts down. */
    readonly signal: AbortSignal,
  ) {}

  async log(line: string): Promise<void> {
    await this.#send('/logs', { lines: [line] })
  }

  /** Waits for as long as the person takes. Each poll also tells Roomkey that the run is alive. */
  async ask(question: string): Promise<string> {
    let state = await this.#send('/question', { question })
    while (state.answer === null) state = await this.#send('?wait=25')
    return state.answer
  }

  async finish(ending: { result: unknown } | { error: string }): Promise<void> {
    // This is also how a host that shuts down gives its runs up, so it goes on for a moment after the signal.
    await this.#send('/finish', ending, this.signal.aborted ? AbortSignal.timeout(PAUSE_MS) : this.signal)
  }

  /** Tries for five minutes while Roomkey is away, so that its restart does not cost the run. */
  async #send(path: string, body?: object, signal = this.signal): Promise<State> {
    for (let tries = 0; tries < TRIES; tries++) {
      const response = await fetch(this.url + path, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
        ...(body && { body: JSON.stringify(body) }),
        signal,
      }).catch(() => undefined)
      if (response?.ok) return (await response.json()) as State
      const text = await response?.text()
      if (response && response.status < 500) throw new Error(`Roomkey answered ${response.status}: ${text}`)
      await sleep(PAUSE_MS, undefined, { signal })
    }
    throw new Error('Roomkey cannot be reached.')
  }
}
