import { ACCESS_LEVELS, type Access } from '@roomkey/resource'
import { nonBlank, word } from '@roomkey/settings'
import { TOOL_NAME_PATTERN } from '@roomkey/tools'
import { z } from 'zod'
import { namesProject, templateSchema } from './template.js'

const filledArgument = z.strictObject({
  argument: nonBlank.describe('The argument that Roomkey fills in. It leaves the schema.'),
  value: templateSchema.default('{project.id}').describe('What it is filled with.'),
})
export type FilledArgument = z.output<typeof filledArgument>

const BIND_FIX = 'give `upstream`, or `{ argument: NAME }` with an optional quoted `value` such as "{project.id}"'
const bindSchema = z
  .union([word(['upstream']), filledArgument, z.array(filledArgument)], { error: BIND_FIX })
  .transform((bind) => (bind === 'upstream' ? bind : [bind].flat()))
  .refine(
    (bind) => bind === 'upstream' || bind.some(({ value }) => namesProject(value)),
    'the value must name the project, with {project.id} or {attributes.NAME}',
  )

/** An action takes from its tool each of these that it leaves out. */
const terms = {
  access: word(ACCESS_LEVELS).optional().describe('`view` if it only reads, `use` if it changes anything.'),
  scope: nonBlank.optional().describe('A built-in project scope, or one declared under `scopes`.'),
  permission: nonBlank.optional().describe('One of the host’s permission names, which the membership must hold.'),
  bind: bindSchema.optional().describe('How it is confined to the project. Without this it is withheld.'),
}

const actionSchema = z.strictObject({
  ...terms,
  fields: z.array(nonBlank).default([]).describe('The arguments that a client may give to this action.'),
  description: nonBlank.optional().describe('What the action does, written for a model.'),
})

const hint = (meaning: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(meaning)

export interface ActionSettings {
  /** `null` for the only action of a plain tool. */
  readonly name: string | null
  readonly access: Access
  readonly scope: string
  readonly permission?: string | undefined
  readonly bind?: 'upstream' | readonly FilledArgument[] | undefined
  /** Unset for all of them. */
  readonly fields?: readonly string[] | undefined
  readonly description?: string | undefined
}

export const toolSchema = z
  .strictObject({
    ...terms,
    name: nonBlank.optional().describe('The name that clients see, if not the server’s own.'),
    description: nonBlank.optional().describe('Replaces the server’s description.'),
    annotations: z
      .strictObject({
        title: nonBlank.optional().describe('A name for people.'),
        destructiveHint: hint('Whether it may destroy something.'),
        idempotentHint: hint('Whether repeating a call changes nothing more.'),
        openWorldHint: hint('Whether it reaches outside the product.'),
      })
      .optional()
      .describe('Replaces the server’s annotations. `readOnlyHint` always follows `access`.'),
    fields: z
      .array(nonBlank)
      .optional()
      .describe('The arguments that a client may give to a plain tool. All unless set.'),
    actionArgument: nonBlank.default('action').describe('The argument that picks one of `actions`.'),
    actions: z.record(z.string().min(1), actionSchema.nullable()).optional().describe('The actions to offer, by name.'),
  })
  .transform(({ name, description, annotations, actionArgument, actions: listed, ...shared }, context) => {
    const refuse = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message })
    if (listed && shared.fields) refuse(['fields'], 'with `actions`, give each action its own `fields`')
    if (listed && Object.keys(listed).length === 0) refuse(['actions'], 'list at least one action')

    const given = listed
      ? Object.entries(listed).map(([name, action]) => ({ ...shared, fields: [], ...action, name }))
      : [{ ...shared, name: null }]
    for (const action of given) {
      const path = action.name === null ? [] : ['actions', action.name]
      if (!action.access) refuse([...path, 'access'], 'give view or use')
      if (!action.scope) refuse([...path, 'scope'], 'give the scope that it needs, such as tickets:read')
      const taken = [...filledArguments(action).map(({ argument }) => argument), ...(listed ? [actionArgument] : [])]
      const both = action.fields?.find((field) => taken.includes(field))
      if (both) refuse([...path, 'fields'], `leave out ${both}, which Roomkey fills in`)
    }
    return { name, description, annotations, actionArgument, actions: given as ActionSettings[] }
  })

export function filledArguments({ bind }: Pick<ActionSettings, 'bind'>): readonly FilledArgument[] {
  return bind === 'upstream' ? [] : (bind ?? [])
}

/** The nearest name that every client accepts. */
export function acceptableName(name: string): string {
  if (TOOL_NAME_PATTERN.test(name)) return name
  const words = name.replace(/([a-z0-9])([A-Z])/g, '$1_$2').toLowerCase()
  return (words.match(/[a-z].*/s)?.[0] ?? 'tool').replace(/[^a-z0-9]+/g, '_').slice(0, 40)
}
