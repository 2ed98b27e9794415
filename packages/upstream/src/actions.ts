import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { type Action, type Call, type ObjectSchema, ToolError } from '@roomkey/tools'
import { argumentCheck } from './arguments.js'
import type { ToolCall } from './client.js'
import { Unfit } from './errors.js'
import { mirroredArguments } from './header-values.js'
import { extract, type Fields } from './json-schema.js'
import type { Pin } from './pin.js'
import type { UpstreamTool } from './settings.js'
import { type Caller, fill } from './template.js'
import { type ActionSettings, filledArguments } from './tool-settings.js'

export type CallContext = Caller & { readonly call: Call }
export type Forward = (call: ToolCall, context: CallContext) => Promise<CallToolResult>

/** Gives a filled-in value the type that its argument has. `007` is not the project `7`. */
function typed(text: string, schema: object = {}): unknown {
  const { type, items, anyOf = [] } = schema as { type?: string | string[]; items?: object; anyOf?: object[] }
  const types = [type, ...anyOf.map((branch) => Object(branch).type)].flat()
  if (types.includes('string')) return text
  if (types.includes('array')) return [typed(text, items)]
  if (!types.includes('integer') && !types.includes('number')) return text
  if (Number.isSafeInteger(Number(text)) && String(Number(text)) === text) return Number(text)
  throw new ToolError('failed', 'This tool knows projects by number, and this project has none.')
}

/** What a client sees. Headers are Roomkey's business with the server, so their annotation stays out. */
function shownSchema(input: ObjectSchema, action: ActionSettings): ObjectSchema {
  const filled = filledArguments(action).map(({ argument }) => argument)
  const fields = Object.entries(input.properties ?? {}).filter(
    ([field]) => !filled.includes(field) && (action.fields?.includes(field) ?? true),
  )
  const shown = extract(input, { properties: Object.fromEntries(fields), required: input.required ?? [] } as Fields)
  return JSON.parse(JSON.stringify(shown, (key, value) => (key === 'x-mcp-header' ? undefined : value)))
}

/** One admitted action, as pinned: it checks the client's arguments, fills in the project, and forwards the call. */
export function actionOf(tool: UpstreamTool, action: ActionSettings, pin: Pin, forward: Forward): Action<CallContext> {
  const { name, scope, permission, access, description = '' } = action
  const input = name === null ? pin.input : pin.actions?.[name]
  if (!input) throw new Unfit('its pin is for other actions')
  const inputSchema = shownSchema(input, action)
  const check = argumentCheck(inputSchema, pin.dialect)
  const selector = name === null ? {} : { [tool.actionArgument]: name }

  return {
    ...{ name, scope, permission, description, inputSchema },
    writes: access === 'use',
    destructive: (tool.annotations ?? pin.annotations)?.destructiveHint,
    outputSchema: pin.output,
    async invoke(given, context) {
      await check(given, context.account.id)
      const filled = filledArguments(action).map(({ argument, value }) => [
        argument,
        typed(fill(value, context), input.properties?.[argument]),
      ])
      const args = { ...given, ...selector, ...Object.fromEntries(filled) }
      return forward(
        { name: tool.ownName, args, mirrored: Object.fromEntries(mirroredArguments(input, args)) },
        context,
      )
    },
  }
}
