import { describeError } from '../terminal.js'

/** Something that is wrong with a deployment, and what to do about it. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly fix: string,
    readonly severity: 'fault' | 'warning' = 'fault',
  ) {
    super(message)
  }
}

/** Runs one check and reports it. Gives the check's result, or nothing if it failed. */
export type Check = <Result>(title: string, work: () => Result | Promise<Result>) => Promise<Result | undefined>

export function checklist(print: (line: string) => void): { check: Check; faults(): number } {
  let faults = 0
  const check: Check = async (title, work) => {
    try {
      const result = await work()
      print(`ok       ${title}`)
      return result
    } catch (error) {
      const severity = error instanceof Fault ? error.severity : 'fault'
      if (severity === 'fault') faults++
      print(`${severity.toUpperCase().padEnd(8)} ${title}\n         ${describeError(error)}`)
      if (error instanceof Fault) print(`         Fix: ${error.fix}`)
      return undefined
    }
  }
  return { check, faults: () => faults }
}

const SKEW_SECONDS = 30

/** `aheadMs` is the other clock less this machine's. */
export function checkClock(whose: string, aheadMs: number): void {
  const seconds = Math.round(Math.abs(aheadMs) / 1000)
  if (seconds <= SKEW_SECONDS) return
  throw new Fault(
    `The clock of ${whose} is ${seconds} s ${aheadMs > 0 ? 'ahead of' : 'behind'} this machine’s.`,
    'Run NTP on every machine, this one included. Tokens and codes expire by the clock.',
  )
}
