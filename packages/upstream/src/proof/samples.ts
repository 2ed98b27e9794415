import { scalarText } from '@roomkey/http'
import { isIdName, stemOf } from '../field-names.js'
import { takesNumber } from '../json-schema.js'
import { isRecord, tryJson } from '../loose-json.js'
import { holdsMarker } from '../settings/check.js'
import { type Field, knownValue } from './fields.js'
import type { Sample, Side, Subject } from './sides.js'

/** Each probe of a write is followed by every read, so a write gets fewer. */
const MOST_BORROWED = { view: 20, use: 8 }
const LEADS_ON = /next|cursor|token|after/i
const ONE_WORD = /^(?!\d{4}-\d\d-\d\d)\S{1,500}$/

/** Every value in a reply, through any JSON that it holds as text. Of prose, the words with a digit, as ids have. */
function valuesIn(value: unknown, path: readonly string[]): Omit<Sample, 'label'>[] {
  if (Array.isArray(value)) return [value[0], value.at(-1)].flatMap((row) => valuesIn(row, path))
  if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => valuesIn(inner, [...path, key]))
  if (typeof value === 'number') return [{ path, value }]
  if (typeof value !== 'string') return []
  if (/^\s*[[{]/.test(value) && tryJson(value)) return valuesIn(tryJson(value), [])
  if (ONE_WORD.test(value)) return [{ path, value: scalarText(value) }]
  const words = path.join() === 'content,text' ? value.split(/[^\w=-]+/).filter((word) => /\d/.test(word)) : []
  return words.slice(0, MOST_BORROWED.view).map((word) => ({ path: ['id'], value: word }))
}

/** Keeps the values that one read showed in each project. */
export function keepSamples(label: string, replies: ReadonlyMap<Side, readonly string[]>): void {
  const found = [...replies].map(([side, texts]) => ({ side, values: texts.flatMap((text) => valuesIn(text, [])) }))
  for (const { side, values } of found) {
    const others = new Set(
      found.flatMap((each) => (each.side === side ? [] : each.values.map((one) => JSON.stringify(one)))),
    )
    side.samples.push(...values.map((one) => ({ ...one, label, isShared: others.has(JSON.stringify(one)) })))
  }
}

/** How likely a sample is to be of a field's kind, from 0 for not at all. */
function likelihood({ settings }: Subject, field: Field, { label, path, isShared }: Sample): number {
  const key = path.at(-1) ?? ''
  const nearby = label === settings.label ? 1 : 0
  if (path.slice(-2).some((step) => stemOf(step) === stemOf(field.path.at(-1) ?? ''))) return 6 + nearby
  if (isShared) return 0
  if (isIdName(key) || LEADS_ON.test(key)) return 4 + nearby
  return settings.access === 'view' ? 1 + nearby : 0
}

function asTaken({ types }: Field, value: unknown): unknown[] {
  if (typeof value !== 'string' && typeof value !== 'number') return []
  if (types.length === 0 || types.includes('string')) return [value]
  if (!takesNumber(types) || !/^-?\d+$/.test(String(value))) return []
  return [Number.isSafeInteger(Number(value)) ? Number(value) : value]
}

/**
 * A project's values that a field could take, whatever their names: a name does not tell whether a field names a record.
 * A write that has a value of its own keeps to it, since it would use up the records of other actions.
 */
export function borrowedValues(subject: Subject, field: Field, side: Side): unknown[] {
  const { access } = subject.settings
  const writes = access === 'use'
  if (field.choices || (writes && knownValue(subject, field, side) !== undefined)) return []
  const samples = (writes && field.isText ? [] : side.samples)
    .map((sample) => ({ value: sample.value, odds: likelihood(subject, field, sample) }))
    .filter(({ value, odds }) => odds > 0 && !(writes && holdsMarker(String(value), side)))
    .sort((one, other) => other.odds - one.odds)
    .flatMap(({ value }) => asTaken(field, value))
  const given = Object.values(side.arguments).flat()
  const likeliest = [...new Set(samples)].slice(0, MOST_BORROWED[access])
  return [...new Set([...given.flatMap((value) => asTaken(field, value)), ...likeliest])]
}
