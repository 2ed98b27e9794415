import type { Arguments } from '../backends/backend.js'
import { wordsOf } from '../field-names.js'
import { takesNumber } from '../json-schema.js'
import { holdsMarker } from '../settings/check.js'
import { type Field, fieldsOf, isOnlyObject, knownValue, withField } from './fields.js'
import { plainProbes, valuesFor } from './probes.js'
import { borrowedValues } from './samples.js'
import { errorNote, type Heard, type Outcome, type Side, type Subject } from './sides.js'

/** Only these whole names are taken for quantities. `priority`, `size` or `price_list` may well be a record's number. */
const PAGING = /^(limit|offset|skip|take|page_size|per_page|max_(results|items|count))$/
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i
const NO_NUMBER = 987654321

/** What a call did in the caller's own project. */
export interface Effect extends Heard {
  /** How often it showed the project's marker. */
  readonly marks: number
  /** How much more often the project's reads show the marker after it. */
  readonly gained?: number
  /** Whether the project's reads changed. */
  readonly changed?: boolean
}

/** How one project tries its own values. */
export interface Exercise {
  readonly side: Side
  /** What it searches for, or writes. */
  readonly words: readonly string[]
  run(probe: Arguments): Promise<Effect>
  /** A call that worked earlier with this field, and with this value if one is given. */
  earlier?(field: Field, value?: unknown): Arguments | undefined
}

/** Whether a field's values are the same in every project, and so name no record. */
function namesNothing(subject: Subject, field: Field, sides: readonly Side[]): boolean {
  const { choices, types, keywords, isId, path } = field
  if (choices || (types.includes('boolean') && types.every((type) => type === 'boolean' || type === 'null')))
    return true
  if (isId) return false
  const given = new Set(sides.map((side) => JSON.stringify(knownValue(subject, field, side))))
  if ([...given].some(Boolean)) return given.size === 1
  if (takesNumber(types)) return PAGING.test(wordsOf(path.at(-1) ?? '').join('_'))
  return keywords.format === 'date' || keywords.format === 'date-time'
}

/** A value of the same shape that names nothing. */
function blankFor(value: unknown, side: Side): unknown {
  if (Array.isArray(value)) return blankFor(value[0], side)
  if (typeof value !== 'string') return NO_NUMBER
  if (holdsMarker(value, side)) return 'zz-none'
  if (UUID.test(value)) return 'ffffffff-ffff-4fff-bfff-ffffffffffff'
  return /\d$/.test(value) ? value.replace(/\d+$/, String(NO_NUMBER)) : `${value}zz`
}

/** Whether a value reached something that a blank one did not. Servers often ignore an id that they do not know. */
function reached(got: Effect, blank: Effect, writes: boolean, isMarked: boolean): boolean {
  if (!writes) return got.marks > 0 && (blank.error !== undefined || blank.marks !== got.marks)
  const wroteMore = (got.gained ?? 0) > Math.max(blank.gained ?? 0, 0)
  // A value that holds the marker must be stored, since a reply may only repeat it.
  if (isMarked) return wroteMore
  return blank.error !== undefined || got.marks > blank.marks || wroteMore || (got.changed === true && !blank.changed)
}

/** The probe in which a field works with one of the project's own values, or else the first error. */
async function witnessOf(
  subject: Subject,
  field: Field,
  sides: readonly Side[],
  { side, words, run, earlier }: Exercise,
): Promise<{ probe?: Arguments | undefined; error?: string | undefined }> {
  const writes = subject.settings.access === 'use'
  const mustOnlyWork = namesNothing(subject, field, sides) || (writes && field.isText)
  const known = knownValue(subject, field, side)
  // A write is aimed only at the sibling's value under `arguments`, so the project's own value from there must work.
  const own =
    writes && !mustOnlyWork && known !== undefined
      ? [known]
      : words.flatMap((word) => valuesFor(subject, field, side, word))
  // A blank and `*` mean no filter at all, so they would not show that the field works.
  const values = new Set(
    [...own, ...borrowedValues(subject, field, side)].filter((each) => each !== '' && each !== '*'),
  )
  const starts = words.flatMap((word) => plainProbes(subject, side, word))
  let error: string | undefined
  for (const start of starts) {
    for (const value of values) {
      const probe = withField(start, field, value)
      let blank = mustOnlyWork ? undefined : await run(withField(start, field, blankFor(value, side)))
      if (blank?.unsent && !field.required) blank = await run(starts[0] ?? {})
      const got = await run(probe)
      if (got.error === undefined) {
        const wasFound = field.isText && words.includes(String(value)) && got.marks > 0
        if (!blank || wasFound || reached(got, blank, writes, holdsMarker(String(value), side))) return { probe }
        continue
      }
      error ??= got.error
      // A delete works only once, and that may have been in an earlier probe.
      const spent = blank ? field.required && blank.error !== undefined && earlier?.(field, value) : earlier?.(field)
      if (spent) return { probe: spent }
    }
  }
  return { error }
}

/**
 * A sibling's value that leads nowhere proves nothing unless the project's own leads somewhere. So each field must work
 * in each project. Gives the probe in which each did, by the field's name, and the verdict if one did not.
 */
export async function exerciseFields(
  subject: Subject,
  sides: readonly Side[],
  exercise: Exercise,
): Promise<{ witnesses: Map<string, Arguments>; idle: Outcome | undefined }> {
  const witnesses = new Map<string, Arguments>()
  const idle: string[] = []
  for (const field of fieldsOf(subject).filter(({ types, isOpen }) => !isOpen && !isOnlyObject(types))) {
    const { probe, error } = await witnessOf(subject, field, sides, exercise)
    if (probe) witnesses.set(field.name, probe)
    else idle.push(field.name + errorNote(error))
  }
  const fix =
    'under `arguments`, give each project a value that leads to its marker, or all the same one if it names no record; ' +
    'or list it under `text`, or leave it out with `fields`'
  const detail = `no value of ${idle.join(', ')} was seen to work in ${exercise.side.name}; ${fix}`
  return { witnesses, idle: idle[0] ? { result: 'unproven', detail } : undefined }
}

/** The verdict on an action with a field whose members cannot be tried. */
export function openFields(subject: Subject): Outcome | undefined {
  const open = fieldsOf(subject).flatMap(({ isOpen, name }) => (isOpen ? [name] : []))
  const fix = 'leave it out with `fields`, or give the action `trust`'
  const detail = `${open.join(', ')} can hold members that the check cannot try; ${fix}`
  return open[0] ? { result: 'unproven', detail } : undefined
}
