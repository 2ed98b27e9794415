import { IconSchema, ToolAnnotationsSchema } from '@modelcontextprotocol/sdk/types.js'
import type { ObjectSchema } from '@roomkey/tools'
import { z } from 'zod'
import type { Definition } from '../backends/backend.js'
import { routeSchema } from '../backends/openapi/route.js'
import { Unfit } from '../errors.js'
import { choicesOf, extract, type Fields, membersOf, shapesOf, stepsTo } from '../json-schema.js'
import { isRecord, withoutNulls } from '../loose-json.js'
import { appPinOf, appPinSchema, type Page } from '../offer/apps.js'
import type { ActionSettings, UpstreamTool } from '../settings/tool.js'

const objectSchema = z.custom<ObjectSchema>((schema) => Object(schema).type === 'object', 'give an object schema')

/** All of a server's description of a tool that reaches a client or decides a call. */
export const pinSchema = z.strictObject({
  title: z.string().optional(),
  description: z.string().optional(),
  annotations: ToolAnnotationsSchema.optional(),
  icons: z.array(IconSchema).optional(),
  mimeType: z.string().optional(),
  /** A tool's `_meta.ui`, and the page that it names. */
  ui: z.record(z.string(), z.unknown()).optional(),
  app: appPinSchema.optional(),
  whole: objectSchema.optional(),
  dialect: z.string().optional(),
  input: objectSchema.optional(),
  actions: z.record(z.string(), objectSchema).optional(),
  output: objectSchema.optional(),
  route: routeSchema.optional(),
})
export type Pin = z.output<typeof pinSchema>

/** The pin that each of an upstream's tools goes by, by the tool's own name. */
export type Pins = ReadonlyMap<string, Pin>

/** Other languages write an empty map as `null` or `[]`. */
const asMap = (value: unknown): unknown => (isRecord(value) ? value : {})

const definitionSchema = z.object({
  title: z.string().nullish(),
  description: z.string().nullish(),
  icons: z.preprocess(withoutNulls, z.array(IconSchema)).optional().catch(undefined),
  mimeType: z.string().nullish(),
  annotations: z.preprocess((value) => withoutNulls(asMap(value)), ToolAnnotationsSchema).default({}),
  inputSchema: z.preprocess(asMap, z.looseObject({ $schema: z.string().nullish() })).default({}),
  outputSchema: z.preprocess(asMap, z.looseObject({})).optional(),
  route: routeSchema.optional(),
})

/** What the upstream itself calls a change runs as View only on the host's word about that very action. */
function checkAccess({ name, access, accessByDefault }: ActionSettings, readOnly?: boolean, method?: string): void {
  if (access !== 'view' || name !== null || readOnly !== false) return
  const what = method ? `it is a ${method}` : 'the server says that it is not read-only'
  if (method && method !== 'POST') throw new Unfit(`${what}; give it \`access: use\``)
  if (accessByDefault) throw new Unfit(`${what}; give it \`access: use\`, or \`access: view\` if it only reads`)
}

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
  const filled = action.bind?.filled.map(({ argument }) => argument) ?? []
  const named = [...Object.keys(action.fields ?? properties), ...filled].map((field) => stepsTo({ properties }, field))
  const absent = named.find(([first = '', ...deeper]) => {
    if (!Object.hasOwn(properties, first)) return true
    return !deeper.reduce<object | undefined>(
      (field, step) => field && membersOf(root, field).properties[step],
      properties[first],
    )
  })
  if (absent) throw new Unfit(`it has no argument ${absent.join('.')}`)
  const admitted = named.map(([first]) => first)
  const kept = Object.entries(properties).filter(([field]) => admitted.includes(field))
  // The other values of the action argument are not admitted, so only its header, if it has one, is pinned.
  const header = action.name !== null && properties[tool.actionArgument]?.['x-mcp-header']
  if (header) kept.push([tool.actionArgument, { 'x-mcp-header': header }])
  return extract(root, { properties: Object.fromEntries(kept), required })
}

/** Cuts a tool's definition down to what the settings admit, so that a change to the rest changes nothing. */
export function pinOf(tool: UpstreamTool, definitions: readonly Definition[]): Pin {
  if (tool.form === 'instructions' && tool.description) return {}
  const [found, twice] = definitions.filter(({ name, form = 'tool' }) => name === tool.ownName && form === tool.form)
  if (!found || twice) throw new Unfit(found ? 'the server lists it twice' : 'the server does not list it')
  if (typeof found.unfit === 'string') throw new Unfit(found.unfit)
  const { data: definition, error } = definitionSchema.safeParse(found)
  if (!definition) throw new Unfit(`the server’s definition of it has a malformed ${error.issues[0]?.path.join('.')}`)

  const { title, description, icons, mimeType, inputSchema, outputSchema, route } = definition
  if (tool.form === 'instructions') return description ? { description } : {}
  const app = found.app ? appPinOf(found.app as Page) : undefined
  const { ui } = Object(found._meta)
  const { readOnlyHint, ...annotations } = definition.annotations
  for (const action of tool.actions) checkAccess(action, readOnlyHint, route?.method)
  const inputs = tool.actions.map((action) => [action.name, inputOf(inputSchema, tool, action)] as const)
  const [output, otherOutput] = outputSchema?.type === 'object' ? shapesOf(outputSchema) : []
  const isAdmitted = ([argument]: [string, unknown]): boolean =>
    inputs.some(([, input]) => input.properties?.[argument])
  const pin = {
    ...(!tool.description && { description: description ?? undefined }),
    ...(!tool.annotations && { title: title ?? undefined, ...(tool.form === 'tool' && { annotations }) }),
    icons,
    mimeType: mimeType ?? undefined,
    ui: app ? { ...Object(ui), resourceUri: app.uri } : isRecord(ui) ? ui : undefined,
    app,
    whole: tool.wholeSchema ? { ...inputSchema, type: 'object' } : undefined,
    dialect: inputSchema.$schema ?? undefined,
    route: route && { ...route, parameters: Object.fromEntries(Object.entries(route.parameters).filter(isAdmitted)) },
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
