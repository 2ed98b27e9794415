import type { CallToolResult, Tool } from '@modelcontextprotocol/client'
import { Command, InvalidArgumentError } from 'commander'
import { connectOnce } from '../client/connect.js'
import { followRun } from '../client/follow-run.js'
import { parseServerUrl } from '../client/server-url.js'
import { columns, describeError, say } from '../terminal.js'

const DEFAULT_TOOL = 'get_project'

interface Options {
  readonly tool?: string
  readonly args?: Record<string, unknown>
  readonly browser: boolean
  readonly device?: boolean
}

export const command = new Command('connect')
  .description('sign in to a connection URL, list its tools and call one')
  .argument('<url>', 'the URL that you would paste into an MCP client', parseServerUrl)
  .option('--tool <name>', `the tool to call (default: ${DEFAULT_TOOL}, where there is one)`)
  .option('--args <json>', 'its arguments, as a JSON object', parseArguments)
  .option('--device', 'sign in on another device, by a code')
  .option('--no-browser', 'print the sign-in URL without opening it')
  .action(async (url: URL, { tool, args, browser, device }: Options): Promise<void> => {
    await connectOnce(url, { clientName: 'roomkey connect', browser, device }, async (client) => {
      const { tools } = await client.listTools()
      say(`Tools\n${columns(tools.map((each) => [each.name, summary(each)]))}`)

      const name = tool?.trim() ?? DEFAULT_TOOL
      if (!tools.some((each) => each.name === name)) {
        if (tool || args) throw new Error(`This connection has no tool named ${name}.`)
        return say('\nCall one with --tool NAME --args JSON.')
      }
      const first = await client.callTool({ name, arguments: args ?? {} })
      const result = name === 'functions' && args?.action === 'call' ? await followRun(client, first) : first
      if (result.isError) throw new Error(`${name} failed: ${render(result)}`)
      say(`\n${name}\n${render(result)}`)
    })
  })

function parseArguments(text: string): Record<string, unknown> {
  try {
    const value = JSON.parse(text.trim())
    if (value?.constructor === Object) return value
  } catch (error) {
    throw new InvalidArgumentError(`${describeError(error)}.`)
  }
  throw new InvalidArgumentError(`Give a JSON object, such as '{"action":"list"}'.`)
}

function summary({ description = '' }: Tool): string {
  return description.trim().split(/(?<=\.)\s|\n/, 1)[0] ?? ''
}

function render({ content, structuredContent }: CallToolResult): string {
  if (content.length === 0) return JSON.stringify(structuredContent ?? {}, null, 2)
  return content.map((part) => (part.type === 'text' ? part.text : `[${part.type}]`)).join('\n')
}
