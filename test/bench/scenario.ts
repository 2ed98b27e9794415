import type { Owner } from '../kit/http.js'

/** The options of this run. What a scenario starts under it is stopped when the scenario ends. */
export interface Bench extends Owner {
  /** Leave out whatever no headline ratio needs. */
  readonly headline: boolean
  readonly seconds: number
  readonly rounds: number
  readonly grants: number
  readonly connections: number
}

/** The default export of a file in scenarios/. The file's name selects it with `--only`. */
export interface Scenario {
  readonly description: string
  /** Whether `--headline` runs it. */
  readonly headline?: boolean
  /** Runs only when `--only` names it, since it takes long. */
  readonly onDemand?: boolean
  /** Gives the figures that it adds to the last line. */
  run(bench: Bench): Promise<Record<string, number>>
}
