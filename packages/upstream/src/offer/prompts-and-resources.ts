import type { GetPromptResult, ReadResourceResult } from '@modelcontextprotocol/sdk/types.js'
import { type PromptOf, type ResourceOf, type ResourcePage, UriTemplate } from '@roomkey/tools'
import type { Send } from '../backends/backend.js'
import type { Confined } from '../confine/action.js'
import type { Pin } from '../pins/pin.js'
import type { Listed } from '../settings/tool.js'
import { fill } from '../template.js'

/** A listed prompt or resource that is pinned, and proven or trusted. */
export interface Admitted extends Listed {
  readonly pin: Pin
  readonly confined: Confined
  readonly kinds: readonly string[] | undefined
  /** Offered on the host's word, and not on a check's. */
  readonly isTrusted: boolean
}

/** A look-up or a reply's rows confine one record. They say nothing of lists and suggestions. */
const goesByRecord = ({ action: { bind } }: Admitted): boolean => Boolean(bind?.lookups[0] ?? bind?.replies[0])

function headingOf(admitted: Admitted): Omit<PromptOf<'project'>, 'form' | 'get'> {
  const { tool, action, pin, confined, kinds, isTrusted } = admitted
  const completes = (field: string): boolean =>
    action.complete?.includes(field) ?? (isTrusted && !goesByRecord(admitted))
  return {
    type: 'project',
    name: tool.name,
    title: pin.title,
    description: tool.description ?? pin.description ?? '',
    icons: pin.icons,
    kinds,
    scope: action.scope,
    role: action.role,
    permission: action.permission,
    inputSchema: confined.schema,
    bound: action.bind?.filled.map(({ argument }) => argument),
    complete: async (field, typed, others, context) =>
      completes(field) ? confined.complete(field, typed, others, context) : [],
  }
}

export function promptOf(admitted: Admitted): PromptOf<'project'> {
  return {
    ...headingOf(admitted),
    form: 'prompt',
    get: async (args, context) => (await admitted.confined.ask(args, context)).whole as GetPromptResult,
  }
}

export function resourceOf(admitted: Admitted, send: Send): ResourceOf<'project'> {
  const { tool, action, pin, confined, isTrusted } = admitted
  const template = new UriTemplate(tool.target)
  const filled = action.bind?.filled ?? []
  // The gate keeps only the URIs that fit the template with this project in them. The check does not see this list.
  const lists = template.variables.length > filled.length && !goesByRecord(admitted) && (isTrusted || filled.length > 0)
  const resource: ResourceOf<'project'> = {
    ...headingOf(admitted),
    form: 'resource',
    template,
    mimeType: pin.mimeType,
    fill: (context) => Object.fromEntries(filled.map(({ argument, value }) => [argument, fill(value, context)])),
    async read(variables, context, uri) {
      const { whole, content } = await confined.ask(variables, context)
      if (whole) return (whole as ReadResourceResult).contents
      // It has been cut down to this project's rows.
      return content.flatMap((part) =>
        part.type === 'text' ? { uri, mimeType: 'application/json', text: part.text } : [],
      )
    },
  }
  if (!lists) return resource
  return {
    ...resource,
    async list(cursor, context) {
      const { whole } = await send(
        { name: tool.ownName, rpc: { method: 'resources/list', params: { cursor } } },
        context,
      )
      const { resources, nextCursor } = whole as ResourcePage
      const own = Object.entries(resource.fill?.(context) ?? {})
      const isOwn = (found?: Record<string, string>): unknown =>
        found && own.every(([name, value]) => found[name] === value)
      return { resources: resources.filter(({ uri }) => isOwn(template.match(uri))), nextCursor }
    },
  }
}
