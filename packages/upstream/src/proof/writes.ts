import { randomBytes } from 'node:crypto'
import type { Arguments } from '../backends/backend.js'
import { type Effect, type Exercise, exerciseFields } from './exercise.js'
import { valueIn, withField } from './fields.js'
import { probesFor } from './probes.js'
import type { Read } from './reads.js'
import { errorNote, type Outcome, pairsOf, type Side, type Subject, shows, tryProbe } from './sides.js'
import { leadsOf } from './sightings.js'
import { findSteering } from './steering.js'

const FIX = 'bind it by `lookup`, or leave that field out'

/** Watches the test projects through their proven reads. */
class Watch {
  readonly #seen = new Map<Read, string>()

  /** A read that differs by itself, as one with a clock does, can show no change. */
  static async over(reads: readonly Read[]): Promise<Watch> {
    const watch = new Watch()
    const distinct = new Map(
      reads.map((read) => [JSON.stringify([read.subject.settings.label, read.side.name, read.probe]), read]),
    )
    for (const read of distinct.values()) watch.#seen.set(read, await textOf(read))
    for (const [read, text] of watch.#seen) if (text !== (await textOf(read))) watch.#seen.delete(read)
    return watch
  }

  /** The reads that differ from the last look, each with how much more often it shows its project's marker. */
  async changes(): Promise<(Read & { gained: number })[]> {
    const changed = []
    for (const [read, before] of this.#seen) {
      const text = await textOf(read)
      const gained = leadsOf(text, read.side.marker).length - leadsOf(before, read.side.marker).length
      if (text !== before) changed.push({ ...read, gained })
      this.#seen.set(read, text)
    }
    return changed
  }
}

async function textOf({ subject, probe, side }: Read): Promise<string> {
  return (await tryProbe(subject, probe, side)).text
}

class Leak extends Error {}

/**
 * Runs a Use action in each project, first aimed at the others and then at its own records. It leaks if a reply shows
 * another's marker or another's reads change. It is proven only if each project's own reads show what it does.
 */
export async function checkWrite(subject: Subject, sides: readonly Side[], reads: readonly Read[]): Promise<Outcome> {
  const watch = await Watch.over(reads)
  const run = randomBytes(3).toString('hex')
  const changed = new Set<Side>()
  const worked: { caller: Side; probe: Arguments }[] = []
  let probes = 0

  /** Looks after a failed call too, since that may have acted all the same. */
  async function write(probe: Arguments, caller: Side): Promise<Effect> {
    probes += 1
    const heard = await tryProbe(subject, probe, caller)
    const how = `with ${JSON.stringify(probe)}; ${FIX}`
    const seen = sides.find((side) => side !== caller && shows(heard, side))
    if (seen) throw new Leak(`${caller.name} sees the marker of ${seen.name} ${how}`)
    const changes = heard.unsent ? [] : await watch.changes()
    for (const { side, subject: read } of changes) {
      if (side !== caller)
        throw new Leak(`${caller.name} changes what ${read.settings.label} shows in ${side.name} ${how}`)
      changed.add(side)
    }
    if (changes[0] && heard.error === undefined) worked.push({ caller, probe })
    const gained = changes.reduce((sum, change) => sum + change.gained, 0)
    return { ...heard, marks: leadsOf(heard.text, caller.marker).length, gained, changed: changes.length > 0 }
  }

  const exerciseOf = (side: Side, word: string): Exercise => ({
    side,
    words: [word],
    run: (probe) => write(probe, side),
    earlier: (field, value) =>
      worked.find(({ caller, probe }) => {
        const isSame = value === undefined || valueIn(withField({}, field, value), field) === valueIn(probe, field)
        return caller === side && valueIn(probe, field) !== undefined && isSame
      })?.probe,
  })

  const errors = new Map<Side, string | undefined>()
  let unproven: Outcome | undefined
  try {
    // No marker is written here, so that a leak leaves none in the wrong project.
    for (const { target, outsider } of pairsOf(sides)) {
      for (const probe of probesFor(subject, target, outsider, `check-${run}`)) await write(probe, outsider)
    }
    for (const side of sides) {
      const word = `${side.marker}-${run}`
      const steering = await findSteering(subject, exerciseOf(side, word))
      if (steering) return steering
      unproven ??= (await exerciseFields(subject, sides, exerciseOf(side, word))).idle
      // What is written last holds the marker again, for the next run.
      const own = probesFor(subject, side, side, word)
      const marked = own.filter((probe) => JSON.stringify(probe).includes(word))
      for (const probe of [...own, ...marked]) {
        const { error } = await write(probe, side)
        if (!errors.has(side)) errors.set(side, error)
      }
    }
  } catch (error) {
    if (error instanceof Leak) return { result: 'leaks', detail: error.message }
    throw error
  }
  const blind = sides.find((side) => !changed.has(side))
  if (!blind) return unproven ?? { result: 'confined', detail: `${probes} probes` }
  const fix = 'give `arguments` with which it works, list a View action that shows what it changes, or give it `trust`'
  return {
    result: 'unproven',
    detail: `no proven read of ${blind.name} changes when it runs there${errorNote(errors.get(blind))}; ${fix}`,
  }
}
