import type { Arguments } from '../backends/backend.js'
import { type Exercise, exerciseFields, openFields } from './exercise.js'
import { plainProbes, probesFor } from './probes.js'
import { keepSamples } from './samples.js'
import { errorNote, type Heard, type Outcome, pairsOf, type Side, type Subject, shows, tryProbe } from './sides.js'
import { sightings } from './sightings.js'
import { findSteering } from './steering.js'

/** A call that shows a project's data, by which a change to it can be seen. */
export interface Read {
  readonly subject: Subject
  readonly side: Side
  readonly probe: Arguments
}

/** All but the marker's last character, so that a reply which only repeats the query does not hold it. */
const searchWord = ({ marker }: Side): string => marker.slice(0, -1)

/** Some searches match a part of a word, and others only whole words. */
const searchWords = (side: Side): string[] => [searchWord(side), side.marker]

function readsOf(subject: Subject, sides: readonly Side[]): Read[] {
  return sides.flatMap((side) =>
    plainProbes(subject, side, searchWord(side)).map((probe) => ({ subject, side, probe })),
  )
}

/** Learns each project's ids and cursors from a read, for the other projects to try. */
export async function sampleRead(subject: Subject, sides: readonly Side[]): Promise<void> {
  const replies = new Map(sides.map((side): [Side, string[]] => [side, []]))
  for (const { side, probe } of readsOf(subject, sides)) {
    const heard = await tryProbe(subject, probe, side)
    const isOwn = heard.error === undefined && !sides.some((other) => other !== side && shows(heard, other))
    if (isOwn) replies.get(side)?.push(heard.text)
  }
  keepSamples(subject.settings.label, replies)
}

/** Each probe goes first through the marker's own project: that shows that it can find it, and fills any shared cache. */
export async function checkRead(subject: Subject, sides: readonly Side[]): Promise<Outcome & { reads?: Read[] }> {
  const found = new Map<Side, Read>()
  const errors = new Map<Side, string | undefined>()
  const replies = new Map<string, Heard>()
  const askAs =
    (caller: Side) =>
    async (probe: Arguments): Promise<Heard> => {
      const key = JSON.stringify([caller.name, probe])
      const heard = replies.get(key) ?? (await tryProbe(subject, probe, caller))
      replies.set(key, heard)
      return heard
    }

  for (const { target, outsider } of pairsOf(sides)) {
    for (const probe of searchWords(target).flatMap((word) => probesFor(subject, target, outsider, word))) {
      for (const caller of [target, outsider]) {
        for (const seen of sides) {
          if ((await sightings(askAs(caller), probe, seen)) === 0) continue
          if (seen !== caller) {
            const fix = 'bind it by `reply` or `lookup`, or leave that field out'
            const detail = `${caller.name} sees the marker of ${seen.name} with ${JSON.stringify(probe)}; ${fix}`
            return { result: 'leaks', detail }
          }
          if (caller === target && !found.has(target)) found.set(target, { subject, side: target, probe })
        }
      }
      if (!errors.has(target)) errors.set(target, (await askAs(target)(probe)).error)
    }
  }
  let unproven = openFields(subject)
  for (const side of sides) {
    const ask = askAs(side)
    const exercise: Exercise = {
      side,
      words: searchWords(side),
      run: async (probe) => ({ ...(await ask(probe)), marks: await sightings(ask, probe, side) }),
    }
    const { witnesses, idle } = await exerciseFields(subject, sides, exercise)
    const steering = side === sides[0] && (await findSteering(subject, exercise, witnesses))
    if (steering) return steering
    unproven ??= idle
  }
  const blind = sides.find((side) => !found.has(side))
  if (!blind) {
    const reads = [...found.values(), ...readsOf(subject, sides)]
    return { result: 'confined', detail: `${replies.size} probes`, ...unproven, reads }
  }
  const fix = 'put the marker into what it reads, give `arguments` that lead to it, or give it `trust`'
  return {
    result: 'unproven',
    detail: `${blind.name} never sees its own marker${errorNote(errors.get(blind))}; ${fix}`,
  }
}
