import { z } from 'zod'
import type { Contexts, ProjectContext } from './context.js'
import { invalidArguments, type RichResult, toResult } from './results.js'
import { type Action, type ObjectSchema, TOOL_NAME_PATTERN, type ToolOf } from './tool.js'

type Returned<Output extends z.ZodRawShape> =
  (keyof Output extends never ? object : z.input<z.ZodObject<Output>>) | RichResult

export interface ActionDefinition<Input extends z.ZodRawShape, Output extends z.ZodRawShape, Context> {
  /** Written for a model: what it does, and when to call it. */
  readonly description: string
  readonly scope: string
  /** One of the host's own permission names, which the membership must hold. */
  readonly permission?: string
  /** Whether it changes anything, and so needs Use and is audited. Unless set, true under a Use scope. */
  readonly writes?: boolean
  readonly destructive?: boolean
  readonly input?: Input
  readonly output?: Output
  run(args: z.output<z.ZodObject<Input>>, context: Context): Returned<Output> | Promise<Returned<Output>>
}

interface Heading<Type extends keyof Contexts> extends Pick<ToolOf<Type>, 'name' | 'title' | 'kinds' | 'annotations'> {
  /** The type of connection that it is written for; `project` unless set. */
  readonly type?: Type
}

type Unnamed<Context> = Omit<Action<Context>, 'name'>
type None = Record<never, never>

function jsonSchema(schema: z.ZodObject, io: 'input' | 'output'): ObjectSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io })
  return rest as ObjectSchema
}

/** One action of a tool that has several. See {@link defineTool}. */
export function defineAction<
  Input extends z.ZodRawShape = None,
  Output extends z.ZodRawShape = None,
  Context = ProjectContext,
>(definition: ActionDefinition<Input, Output, Context>): Unnamed<Context> {
  const { description, scope, permission, writes, destructive, output } = definition
  const input = z.strictObject(definition.input ?? {})
  const compiled = z.compile(input)
  return {
    ...{ description, scope, permission, writes, destructive },
    inputSchema: jsonSchema(input, 'input'),
    outputSchema: output && jsonSchema(z.object(output), 'output'),
    async invoke(args, context) {
      const parsed = compiled.safeParse(args)
      if (!parsed.success) {
        throw invalidArguments(
          parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`),
        )
      }
      return toResult(await definition.run(parsed.data as z.output<z.ZodObject<Input>>, context))
    },
  }
}

/**
 * Defines a tool. It is offered to nobody until the allowlist (`tools.allow`) names it.
 *
 * @example
 * const countTickets = defineTool({
 *   name: 'count_tickets',
 *   description: 'Counts this project’s tickets in one state.',
 *   scope: 'tickets:read',
 *   input: { state: z.enum(['open', 'closed']) },
 *   output: { count: z.number() },
 *   run: async ({ state }, { project }) => ({ count: await tickets.count(project.id, state) }),
 * })
 *
 * @example
 * defineTool({ name: 'tickets', description: '…', actions: { list: defineAction({ … }), close: defineAction({ … }) } })
 */
export function defineTool<Type extends keyof Contexts = 'project'>(
  definition: Heading<Type> & { description: string; actions: Record<string, Unnamed<Contexts[NoInfer<Type>]>> },
): ToolOf<NoInfer<Type>>
export function defineTool<
  Input extends z.ZodRawShape = None,
  Output extends z.ZodRawShape = None,
  Type extends keyof Contexts = 'project',
>(definition: Heading<Type> & ActionDefinition<Input, Output, Contexts[NoInfer<Type>]>): ToolOf<NoInfer<Type>>
export function defineTool(
  definition: Heading<keyof Contexts> &
    ({ description: string; actions: Record<string, Unnamed<never>> } | ActionDefinition<None, None, never>),
): ToolOf<keyof Contexts> {
  const { type = 'project', name, title, description, kinds, annotations } = definition
  if (!TOOL_NAME_PATTERN.test(name)) {
    throw new Error(
      `Cannot name a tool ${JSON.stringify(name)}: use up to 40 of a-z, 0-9 and _, starting with a letter.`,
    )
  }
  const actions =
    'actions' in definition
      ? Object.entries(definition.actions).map(([name, action]) => ({ ...action, name }))
      : [{ ...defineAction(definition), name: null }]
  return { type, name, title, description, kinds, annotations, actions }
}
