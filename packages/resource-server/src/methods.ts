import { publicError } from '@roomkey/grants'
import { ToolError } from '@roomkey/tools'
import { z } from 'zod'
import { type Notify, type RpcRequest, ToolCall } from './call.js'
import { callTool } from './call-tool.js'
import { contextOf } from './context.js'
import { RPC, RpcError } from './errors.js'
import type { Exchange } from './exchange.js'

const RESOURCE_NOT_FOUND = -32002
const callSchema = z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()).nullish() })
const listSchema = z.object({ cursor: z.string().optional() })
const readSchema = z.object({ uri: z.string() })

type Result = Record<string, unknown>

function paramsOf<Params>({ params = {} }: RpcRequest, schema: z.ZodType<Params>): Params {
  const parsed = schema.safeParse(params)
  if (!parsed.success) throw new RpcError(RPC.params, z.prettifyError(parsed.error))
  return parsed.data
}

async function answerDocuments(exchange: Exchange, request: RpcRequest, call: ToolCall): Promise<Result | undefined> {
  const { admission, catalog } = exchange
  if (!catalog.documents) return undefined
  const documents = admission.scopes.includes(catalog.documents.scope) ? catalog.documents : undefined
  const context = contextOf(admission, call) as never

  if (request.method === 'resources/templates/list') return { resourceTemplates: [] }
  if (request.method === 'resources/list')
    return documents?.list(paramsOf(request, listSchema).cursor, context) ?? { resources: [] }
  if (request.method !== 'resources/read') return undefined
  const { uri } = paramsOf(request, readSchema)
  const document = await documents?.read(uri, context)
  if (!document) throw new RpcError(RESOURCE_NOT_FOUND, 'Resource not found')
  return { contents: [{ uri, ...document }] }
}

/** Every method that an SDK server does not answer by itself, written once for both generations of the protocol. */
export async function answer(exchange: Exchange, request: RpcRequest, notify: Notify): Promise<Result> {
  if (request.method === 'tools/list') return exchange.catalog.listing
  const call = new ToolCall(exchange, request, notify)
  if (request.method === 'tools/call') {
    const { name, arguments: args } = paramsOf(request, callSchema)
    return callTool(exchange, name, args ?? {}, call)
  }
  const result = await answerDocuments(exchange, request, call).catch((error: unknown) => {
    if (error instanceof RpcError) throw error
    if (error instanceof ToolError) throw new RpcError(RPC.params, error.message)
    const { statusCode, message } = publicError(error, exchange.request)
    throw new RpcError(statusCode === 400 ? RPC.params : RPC.internal, message)
  })
  if (!result) throw new RpcError(RPC.method, 'Method not found')
  return result
}
