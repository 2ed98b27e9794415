import type { Arguments } from '../backends/backend.js'
import { stemOf } from '../field-names.js'
import { takesNumber } from '../json-schema.js'
import { type Field, fieldsOf, knownValue, withField } from './fields.js'
import { borrowedValues } from './samples.js'
import type { Side, Subject } from './sides.js'

/** Early record ids, and a roomy limit. A schema's own bounds are of no use: zod gives every integer ±2⁵³. */
const NUMBERS = [1, 2, 3, 100]
/** A time may be a lower bound or an upper one. */
const BY_FORMAT: Readonly<Record<string, readonly string[]>> = {
  'date-time': ['2001-02-03T04:05:06Z', '2037-02-03T04:05:06Z'],
  date: ['2001-02-03', '2037-02-03'],
  email: ['roomkey-check@example.com'],
}
/** Few enough to fit a field of 255 characters. */
const PARAMETERS_AT_ONCE = 10

export const takesText = ({ types, choices }: Field): boolean =>
  !choices && (types.length === 0 || types.includes('string'))
const namesOf = ({ project, attributes }: Side): string[] => [...new Set([project.id, ...Object.values(attributes)])]

/** The values worth trying in one field, likeliest first. A write guesses at no id, since that could be anyone's. */
export function valuesFor(subject: Subject, field: Field, target: Side, word: string): unknown[] {
  const { types, choices, keywords } = field
  const writes = subject.settings.access === 'use'
  const known = [knownValue(subject, field, target)].filter((value) => value !== undefined)
  if (choices) return [...known, ...choices]
  if (types.includes('boolean')) return [...known, false, true]
  if (field.isId && writes) return known
  if (takesNumber(types)) {
    const own = namesOf(target).map(Number).filter(Number.isSafeInteger)
    const [least, most] = [Number(keywords.minimum ?? -Infinity), Number(keywords.maximum ?? Infinity)]
    return [...known, ...[...(writes ? [1] : NUMBERS), ...own].map((number) => Math.min(Math.max(number, least), most))]
  }
  if (!takesText(field)) return [...known, {}]
  const formatted = BY_FORMAT[String(keywords.format)]
  if (formatted) return [...known, ...formatted]
  return [...known, word, ...namesOf(target), ...(writes ? [] : ['', '*'])]
}

/** The names that the server's own backend may have for a project, in groups. */
function parametersFor({ bound }: Subject, target: Side): string[][] {
  const shown = target.samples.filter(({ value }) => namesOf(target).includes(String(value)))
  const known = [...bound, ...Object.keys(target.attributes), ...shown.flatMap(({ path }) => path.slice(-1))]
  const stems = [...known, target.project.kind, 'project'].map(stemOf)
  const spelt = stems.flatMap((stem) => ['', '_id', 'Id', '_key'].map((end) => stem + end))
  const all = [...new Set([...known, ...spelt])]
  return all.flatMap((_, at) => (at % PARAMETERS_AT_ONCE === 0 ? [all.slice(at, at + PARAMETERS_AT_ONCE)] : []))
}

/** Text that would lead to the target if the server wrote it into a URL as it is. */
function climbsTo(subject: Subject, field: Field, target: Side, word: string): string[] {
  if (!takesText(field)) return []
  const known = knownValue(subject, field, target)
  const tails = ['', ...(known === undefined ? [] : [`/${known}`])]
  const parameters = parametersFor(subject, target)
  return namesOf(target).flatMap((name) => [
    ...['../', '../../'].flatMap((up) => tails.map((tail) => up + name + tail)),
    ...subject.bound.map((argument) => `&${argument}=${name}`),
    ...parameters.map((group) => [known ?? word, ...group.map((parameter) => `${parameter}=${name}`)].join('&')),
  ])
}

function distinct(probes: readonly Arguments[]): Arguments[] {
  return [...new Map(probes.map((probe) => [JSON.stringify(probe), probe])).values()]
}

/** The calls that ought to work in a project: with the required fields, and with all that the settings give too. */
export function plainProbes(subject: Subject, side: Side, word: string): Arguments[] {
  const fields = fieldsOf(subject)
  const probeOf = (some: readonly Field[]): Arguments =>
    some.reduce((probe, field) => withField(probe, field, valuesFor(subject, field, side, word)[0]), {})
  const known = fields.filter((field) => field.required || knownValue(subject, field, side) !== undefined)
  return distinct([probeOf(fields.filter(({ required }) => required)), probeOf(known)])
}

/**
 * Arguments that try for the target: its plain probes, and each value of each field in turn. They also start from the
 * caller's own plain probes, as when a record of one's own is moved to another's parent.
 */
export function probesFor(subject: Subject, target: Side, caller: Side, word: string): Arguments[] {
  const fields = fieldsOf(subject)
  const aimed = plainProbes(subject, target, word)
  const varied = [...aimed, ...plainProbes(subject, caller, word)].flatMap((start) =>
    fields.flatMap((field) => {
      const foreign =
        target === caller ? [] : [...borrowedValues(subject, field, target), ...climbsTo(subject, field, target, word)]
      return [...valuesFor(subject, field, target, word), ...foreign].map((value) => withField(start, field, value))
    }),
  )
  return distinct([...aimed, ...varied])
}

/** The ids that the settings give no value for. A write guesses at none. */
export function untriedIds(subject: Subject, sides: readonly Side[]): string[] {
  const untried = fieldsOf(subject).filter(
    (field) => field.isId && sides.some((side) => knownValue(subject, field, side) === undefined),
  )
  return untried.map(({ name }) => name)
}
