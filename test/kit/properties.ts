import fc from 'fast-check'
import t from 'tap'

/** A test that a property holds. The seed is fixed, so a failure comes back on every run. */
export function holds(name: string, property: fc.IProperty<any>): void {
  t.test(name, async (t) => void t.doesNotThrow(() => fc.assert(property, { seed: 8707, numRuns: 1000 })))
}
