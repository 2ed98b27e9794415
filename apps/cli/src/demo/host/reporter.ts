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
    await this.#send('/finish', ending)
  }

  async #send(path: string, body?: object): Promise<State> {
    const response = await fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
      signal: this.signal,
    })
    if (!response.ok) throw new Error(`Roomkey answered ${response.status}: ${await response.text()}`)
    return (await response.json()) as State
  }
}
