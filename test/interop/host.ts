// apps/mcp with the conformance suite's fixtures. It prints each method that it answers, and for which resource.
import { subscribe } from 'node:diagnostics_channel'
import { setTimeout } from 'node:timers/promises'
import { startMcp } from '@roomkey/mcp'
import { defineTool, RichResult, ToolError } from '@roomkey/tools'
import { decodeJwt } from 'jose'

const STATIC = 'test://static-text'
const documents = {
  scope: 'project:read',
  list: async () => ({ resources: [{ uri: STATIC, name: 'static-text', description: 'A note.' }] }),
  read: async (uri: string) => (uri === STATIC ? { mimeType: 'text/plain', text: 'A note.' } : undefined),
}

subscribe('fastify.initialization', ({ fastify }: any) => {
  fastify.addHook('onReady', async () => fastify.roomkeyTools.provideDocuments('project', documents))
  fastify.addHook('onResponse', async ({ body, headers }: any, { statusCode }: any) => {
    if (statusCode !== 200 || !body?.method) return
    const { aud } = decodeJwt(headers.authorization.slice('Bearer '.length))
    console.log(JSON.stringify({ answered: body.method, resource: aud }))
  })
})

const text = { type: 'text', text: 'Some text.' } as const
const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='
const image = { type: 'image', mimeType: 'image/png', data: pixel } as const
const audio = { type: 'audio', mimeType: 'audio/wav', data: btoa('RIFF') } as const
const resource = {
  type: 'resource',
  resource: { uri: 'test://note', mimeType: 'text/plain', text: 'A note.' },
} as const

const fixture = (name: string, run: (args: object, context: any) => any) =>
  defineTool({ name, description: 'A fixture of the conformance suite.', scope: 'project:read', run })
const giving = (name: string, ...content: any[]) => fixture(name, () => new RichResult({ content }))

const definedTools = [
  giving('test_simple_text', text),
  giving('test_image_content', image),
  giving('test_audio_content', audio),
  giving('test_embedded_resource', resource),
  giving('test_multiple_content_types', text, image, resource),
  fixture('test_error_handling', () => Promise.reject(new ToolError('failed', 'It fails on purpose.'))),
  fixture('test_tool_with_progress', async (_, { call }) => {
    for (const progress of [0, 50, 100]) await setTimeout(50, call.progress({ progress, total: 100 }))
    return { done: true }
  }),
]

await startMcp({ definedTools, tools: { allow: definedTools.map(({ name }) => name) } })
