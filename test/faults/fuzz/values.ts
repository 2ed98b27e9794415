import type { Dice } from './dice.js'

/** Values that mean something to the server, by the name of the field that takes them. `*` is for any other text. */
export type Known = Record<string, readonly unknown[]>

const nested = (depth: number): unknown => JSON.parse(`${'{"a":['.repeat(depth)}1${']}'.repeat(depth)}`)

const ODD_TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  'a\udc00',
  '\ufeffa',
  '\u202eabc',
  '😀'.repeat(101),
  'İßǅ',
  'a\r\nx-extra: 1',
  "'",
  "' or ''='",
  '"',
  '\\',
  '%',
  '%00',
  '%zz',
  '_',
  '$1',
  '{a,b}',
  '<script>alert(1)</script>',
  '\\u0000',
  '.',
  '..',
  '../..',
  '/',
  '//',
  'a/../b',
  'a//b',
  '*',
  '**/*',
  '[',
  '(a+)+$',
  '{'.repeat(50),
  '?',
  '#',
  ':',
  ...['__proto__', 'constructor', 'toString', 'null', 'undefined', 'true', 'NaN', '[]', '{}', 'e30', 'W10', 'bnVsbA'],
  '0',
  '-1',
  '1.5',
  '1e400',
  '2147483648',
  '9223372036854775808',
  '9'.repeat(40),
  '0x10',
  'a.b.c',
  'e30.e30.',
  '0000-01-01T00:00:00Z',
  '2027-02-30T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
  '+275760-09-13T00:00:00Z',
  '2027-01-01',
  '2027-01-01 10:00',
  '00000000-0000-0000-0000-000000000000',
  'x'.repeat(201),
  'x'.repeat(5000),
]
const ODD_NUMBERS = [0, -1, 0.5, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 2 ** 63, 1e308, 5e-324]
const ODD_SHAPES = [
  ...[null, true, false, [], {}, [null], [[]], [{}], { '': '' }, { '\0': 1 }, { '\ud800': 1 }, { toString: 1 }],
  ...[{ length: 2 ** 32 }, { $ref: '#' }, JSON.parse('{"__proto__":{"a":1}}'), nested(25), nested(200)],
  Array.from({ length: 1001 }, () => 'a'),
]

export const oddText = (dice: Dice): string => dice.pick(ODD_TEXTS)
const oddValue = (dice: Dice): unknown => dice.pick<unknown>(dice.pick([ODD_TEXTS, ODD_NUMBERS, ODD_SHAPES]))

/** Near the original, since that gets further than noise does. */
export function spoilText(text: string, dice: Dice): string {
  const at = dice.below(text.length + 1)
  const inserted = text.slice(0, at) + oddText(dice) + text.slice(at)
  return dice.pick([oddText(dice), oddText(dice), inserted, text.slice(0, at), text.toUpperCase(), ` ${text}\n`])
}

/** A copy with one thing wrong, somewhere inside. */
export function spoilValue(value: any, dice: Dice): unknown {
  if (typeof value === 'string' && !dice.oneIn(4)) return spoilText(value, dice)
  if (typeof value === 'number' && !dice.oneIn(4)) return dice.pick(ODD_NUMBERS)
  if (typeof value !== 'object' || value === null || dice.oneIn(12)) return oddValue(dice)
  const keys = Object.keys(value)
  if (keys.length === 0 || dice.oneIn(12)) {
    return Array.isArray(value) ? [...value, ...value, oddValue(dice)] : { ...value, [oddText(dice)]: oddValue(dice) }
  }
  const key = dice.pick(keys)
  const spoiled = dice.oneIn(8) ? undefined : spoilValue(value[key], dice)
  return Array.isArray(value) ? value.with(Number(key), spoiled) : { ...value, [key]: spoiled }
}

/** A value that a JSON Schema is likely to accept, often at its bounds. */
export function fromSchema(schema: any, dice: Dice, known: Known, name = '*'): any {
  const inner = (schema: unknown, innerName = name) => fromSchema(schema, dice, known, innerName)
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf
  if (branches) return inner(dice.pick(branches))
  if (schema.const !== undefined) return schema.const
  if (schema.enum) return dice.pick(schema.enum)
  const type = dice.pick([schema.type].flat())
  const meaningful = Object.hasOwn(known, name) && name !== '*' ? known[name] : undefined

  if (type === 'null') return null
  if (type === 'boolean') return dice.oneIn(2)
  if (schema.prefixItems) return schema.prefixItems.map((item: unknown) => inner(item))
  if (type === 'array') {
    return Array.from({ length: (schema.minItems ?? 0) + dice.below(3) }, () => inner(schema.items ?? {}))
  }
  if (meaningful) return dice.pick(meaningful)
  if (type === 'integer' || type === 'number') {
    const least = schema.minimum ?? (schema.exclusiveMinimum ?? -1) + 1
    return dice.pick([least, least + 1, schema.maximum ?? 1000])
  }
  if (type === 'object') {
    const { properties = { key: Object(schema.additionalProperties) }, required = [] } = schema
    const rarity = 2 + dice.below(4)
    const names = Object.keys(properties).filter((name) => required.includes(name) || dice.oneIn(rarity))
    return Object.fromEntries(names.map((name) => [name, inner(properties[name], name)]))
  }
  if (schema.format === 'date-time' || /At$|^(since|until)$/.test(name)) return '2026-06-01T12:00:00Z'
  return schema.maxLength && dice.oneIn(8) ? 'é'.repeat(schema.maxLength) : dice.pick(known['*'] ?? [])
}
