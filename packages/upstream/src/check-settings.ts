import { ID_PATTERN } from '@roomkey/resource'
import { nonBlank } from '@roomkey/settings'
import { z } from 'zod'

const markedProject = z.strictObject({
  project: nonBlank
    .transform((ref) => ref.split('/'))
    .refine((parts) => parts.length === 2 && parts.every((part) => ID_PATTERN.test(part)), 'give kind/id')
    .transform(([kind = '', id = '']) => ({ kind, id }))
    .describe('A test project that the server holds, as `kind/id`.'),
  attributes: z.record(z.string(), z.string()).default({}).describe('Its attributes, where placeholders need them.'),
  marker: nonBlank
    .regex(/^[\w-]{8,}$/, 'give a word of 8 or more letters, digits, - and _')
    .describe('A word that occurs in this project’s data and nowhere else.'),
  arguments: z
    .record(z.string(), z.unknown())
    .default({})
    .describe('Values that lead to the marker, by argument name: a record’s id, a search word.'),
})
export type MarkedProject = z.output<typeof markedProject>

export const checkSchema = z.strictObject({
  account: nonBlank.default('roomkey-check').describe('The account id to call as. Best is a member of both projects.'),
  email: nonBlank.default('roomkey-check@example.com').describe('That account’s email, for `{account.email}`.'),
  projects: z.tuple([markedProject, markedProject], { error: 'give two projects' }).describe('Two test projects.'),
  unmarked: z.array(nonBlank).default([]).describe('Each `tool` or `tool.action` whose replies cannot hold a marker.'),
})
