import { nonBlank } from '@roomkey/settings'
import { UriTemplate } from '@roomkey/tools'
import { z } from 'zod'
import { keyOf } from '../backends/backend.js'
import { detailOf } from '../errors.js'
import { actionsOf, type Refuse, type Terms, toolSchema, type UpstreamTool } from './tool.js'

/** A prompt or a resource is set up as a plain View tool is. Its arguments, or its URI's variables, are its fields. */
export const readableSchema = toolSchema
  .pick({ scope: true, role: true, permission: true, bind: true, trust: true, text: true })
  .extend({
    name: toolSchema.shape.name,
    description: toolSchema.shape.description,
    fields: toolSchema.shape.fields,
    complete: z
      .array(nonBlank)
      .optional()
      .describe('The fields that the server may complete. Unless set, all if it needs no proof, and otherwise none.'),
  })

function checkUri(uri: string, refuse: Refuse): void {
  if (uri.startsWith('ui://')) refuse([], 'leave it out: an App comes with the tool that names it')
  try {
    new UriTemplate(uri)
  } catch (error) {
    refuse([], detailOf(error))
  }
}

/** `target` is a prompt's name at the server, or a resource's URI or template. */
export function readableOf(
  form: 'prompt' | 'resource',
  target: string,
  given: z.output<typeof readableSchema> | null,
  defaults: Terms,
  refuse: Refuse,
): UpstreamTool {
  const ownName = keyOf(form, target)
  const own = { ...given, access: 'view', actionArgument: 'action' } as const
  const actions = actionsOf(ownName, own, defaults, refuse).map((action) => ({ ...action, complete: given?.complete }))
  const { replies = [], lookups = [] } = actions[0]?.bind ?? {}
  if (form === 'resource') checkUri(target, refuse)
  if (form === 'prompt' && replies[0]) refuse(['bind'], 'a prompt has no rows; bind it by `argument` or `lookup`')
  if (given?.complete?.[0] && (replies[0] || lookups[0])) {
    refuse(['complete'], 'a `reply` or a `lookup` cannot confine suggestions, so leave this out')
  }
  const name = given?.name ?? (form === 'prompt' ? target : (target.match(/[\w-]+/g) ?? []).join('_'))
  return { form, target, ownName, name, description: given?.description, actionArgument: 'action', actions }
}

/** Instructions are pinned as the description of something that has no actions. */
export function instructionsOf(given: true | string): UpstreamTool {
  const ownName = keyOf('instructions', 'text')
  const description = given === true ? undefined : given
  return { form: 'instructions', target: '', ownName, name: ownName, description, actionArgument: '', actions: [] }
}
