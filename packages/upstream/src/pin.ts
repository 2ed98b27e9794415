import { ToolAnnotationsSchema } from '@modelcontextprotocol/sdk/types.js'
import type { ObjectSchema } from '@roomkey/tools'
import { z } from 'zod'
import type { Definition } from './client.js'
import { Unfit } from './errors.js'
import { choicesOf, extract, type Fields, shapesOf } from './json-schema.js'
import type { UpstreamTool } from './settings.js'
import { type ActionSettings, filledArguments } from './tool-settings.js'

const objectSchema = z.custom<ObjectSchema>((schema) => Object(schema).type === 'object', 'give an object schema')

/** All of a server's description of a tool that reaches a client or decides a call. */
export const pinSchema = z.strictObject({
  title: z.string().optional(),
  description: z.string().optional(),
  annotations: ToolAnnotationsSchema.optional(),
  dialect: z.string().optional(),
  input: objectSchema.optional(),
  actions: z.record(z.string(), objectSchema).optional(),
  output: objectSchema.optional(),
})
export type Pin = z.output<typeof pinSchema>

const definitionSchema = z.object({
  title: z.string().nullish(),
  description: z.string().nullish(),
  annotations: ToolAnnotationsSchema.omit({ readOnlyHint: true }).nullish(),
  inputSchema: z.looseObject({ $schema: z.string().optional() }),
  outputSchema: z.looseObject({}).nullish(),
})

function shapeFor(root: object, { actionArgument }: UpstreamTool, { name }: ActionSettings): Fields {
  const shapes = shapesOf(root).filter(({ properties }) => {
    const selector = properties[actionArgument]
    return name === null || (selector && (choicesOf(root, selector)?.includes(name) ?? true))
  })
  const [shape, another] = shapes
  if (!shape) throw new Unfit(`its argument ${actionArgument} does not take ${name}`)
  if (another) throw new Unfit('its schema is a union; name the `actionArgument` and the `actions` that tell it apart')
  return shape
}

/** One action's arguments: those that a client may give, and those that Roomkey fills in. */
function inputOf(root: object, tool: UpstreamTool, action: ActionSettings): ObjectSchema {
  const { properties, required } = shapeFor(root, tool, action)
  const filled = filledArguments(action).map(({ argument }) => argument)
  const admitted = [...(action.fields ?? Object.keys(properties)), ...filled]
  const absent = admitted.find((field) => !Object.hasOwn(properties, field))
  if (absent) throw new Unfit(`it has no argument ${absent}`)
  const kept = Object.entries(properties).filter(([field]) => admitted.includes(field))
  // The other values of the action argument are not admitted, so only its header, if it has one, is pinned.
  const header = action.name !== null && properties[tool.actionArgument]?.['x-mcp-header']
  if (header) kept.push([tool.actionArgument, { 'x-mcp-header': header }])
  return extract(root, { properties: Object.fromEntries(kept), required })
}

/** Cuts a tool's definition down to what the settings admit, so that a change to the rest changes nothing. */
export function pinOf(tool: UpstreamTool, definitions: readonly Definition[]): Pin {
  const [found, twice] = definitions.filter(({ name }) => name === tool.ownName)
  if (!found || twice) throw new Unfit(found ? 'the server lists it twice' : 'the server does not list it')
  const definition = definitionSchema.safeParse(found).data
  if (!definition) throw new Unfit('the server’s definition of it is malformed')

  const { title, description, annotations, inputSchema, outputSchema } = definition
  const inputs = tool.actions.map((action) => [action.name, inputOf(inputSchema, tool, action)] as const)
  const [output, otherOutput] = outputSchema?.type === 'object' ? shapesOf(outputSchema) : []
  const pin = {
    ...(!tool.description && { description: description ?? undefined }),
    ...(!tool.annotations && { title: title ?? undefined, annotations: annotations ?? {} }),
    dialect: inputSchema.$schema,
    ...(inputs[0]?.[0] === null
      ? {
          input: inputs[0][1],
          output: outputSchema && output && !otherOutput ? extract(outputSchema, output) : undefined,
        }
      : // A shared output schema would describe the hidden actions too.
        { actions: Object.fromEntries(inputs) }),
  }
  return JSON.parse(JSON.stringify(pin))
}
