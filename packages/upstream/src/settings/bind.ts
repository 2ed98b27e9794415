import { nonBlank, word } from '@roomkey/settings'
import { z } from 'zod'
import { lastStep } from '../field-names.js'
import { namesProject, templateSchema } from '../template.js'

const value = templateSchema.default('{project.id}')

const byArgument = z.strictObject({
  argument: nonBlank.describe('The argument that Roomkey fills in, such as `params.project_id`. It leaves the schema.'),
  value: value.describe('What the argument is filled with, or what the field must be.'),
})
const byReply = z.strictObject({
  reply: nonBlank.describe('The field that names the project in each row of a reply. Other rows are dropped.'),
  rows: nonBlank.optional().describe('Where the rows are, if not in the reply itself or a list directly in it.'),
  keep: z.array(nonBlank).default([]).describe('The members beside the rows that a client may see, such as a cursor.'),
  value,
})
const byLookup = z.strictObject({
  lookup: nonBlank.describe('The View `tool` or `tool.action` that must first show the record in this project.'),
  with: z
    .record(z.string(), nonBlank)
    .optional()
    .describe('For each argument of the look-up, the argument of this action. Unless set, those of the same name.'),
  field: nonBlank.describe('The field of the look-up’s reply that names the project.'),
  value,
})
const oneWay = z.union([word(['upstream']), byArgument, byReply, byLookup])

export type FilledArgument = z.output<typeof byArgument>
export type ReplyRule = z.output<typeof byReply>
export type Lookup = z.output<typeof byLookup>

/** All the ways in which one action is confined. */
export interface Bind {
  readonly upstream: boolean
  readonly filled: readonly FilledArgument[]
  readonly replies: readonly ReplyRule[]
  readonly lookups: readonly Lookup[]
}

export function valuesOf({ filled, replies, lookups }: Bind): string[] {
  return [...filled, ...replies, ...lookups].map(({ value }) => value)
}

/** The names of the arguments that Roomkey fills in, wherever they are nested. */
export function filledNames(bind: Bind | undefined): string[] {
  return bind?.filled.map(({ argument }) => lastStep(argument)) ?? []
}

const FIX =
  'give `upstream`, or `{ argument: NAME }`, `{ reply: FIELD }` or `{ lookup: TOOL, field: FIELD }` with an optional ' +
  'quoted `value` such as "{project.id}", or a list of these'

export const bindSchema = z
  .union([oneWay, z.array(oneWay)], { error: FIX })
  .transform((given): Bind => {
    const ways = [given].flat().filter((way) => way !== 'upstream')
    return {
      upstream: [given].flat().includes('upstream'),
      filled: ways.filter((way) => 'argument' in way),
      replies: ways.filter((way) => 'reply' in way),
      lookups: ways.filter((way) => 'lookup' in way),
    }
  })
  .refine(
    (bind) => bind.upstream || valuesOf(bind).some(namesProject),
    'the value must name the project, with {project.id} or {attributes.NAME}',
  )
