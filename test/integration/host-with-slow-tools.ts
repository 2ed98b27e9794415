// apps/mcp with tools that wait, and that print when they start, act and are told to stop.
import { randomBytes } from 'node:crypto'
import { subscribe } from 'node:diagnostics_channel'
import { setTimeout as sleep } from 'node:timers/promises'
import { startMcp } from '@roomkey/mcp'
import { defineTool, RichResult } from '@roomkey/tools'
import { z } from 'zod'

const input = {
  tag: z.string(),
  ms: z.number().default(0),
  bytes: z.number().default(0),
  fill: z.string().default('x'),
  padding: z.unknown().optional(),
}
const say = (did: string, tag: string) => console.log(JSON.stringify({ did, tag, at: Date.now() }))

function waiting(name: string, scope: string) {
  return defineTool({
    name,
    description: 'Waits, and then acts.',
    scope,
    input,
    async run({ tag, ms, bytes, fill }, { call }) {
      say('start', tag)
      if (!tag.startsWith('deaf')) call.signal.addEventListener('abort', () => say('abort', tag))
      // It ignores the signal, as careless tools do.
      await sleep(ms)
      await call.confirm()
      say('act', tag)
      return { found: 'the project’s data', tag, filler: fill.repeat(bytes) }
    },
  })
}

const large = defineTool({
  name: 'large',
  description: 'Says beforehand how large its image will be.',
  scope: 'project:read',
  input,
  async run({ tag, bytes }, { call }) {
    await call.pace(0, bytes)
    say('act', tag)
    return new RichResult({
      content: [{ type: 'image', mimeType: 'image/png', data: randomBytes(bytes * 0.75).toString('base64') }],
    })
  },
})

// The moment at which a result is handed to its socket, which no client can see exactly.
subscribe('http.server.request.start', ({ response }: any) => {
  const end = response.end.bind(response)
  response.end = (body, ...rest) => {
    const [, tag] = /"found":"the project’s data","tag":"([^"]+)"/.exec(body) ?? []
    if (tag) say('send', tag)
    return end(body, ...rest)
  }
})

const definedTools = [large, waiting('slow_read', 'project:read'), waiting('slow_write', 'functions:call')]
await startMcp({ definedTools, tools: { allow: ['large', 'slow_read', 'slow_write'] } })
