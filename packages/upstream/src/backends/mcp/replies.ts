import {
  ContentBlockSchema,
  type ReadResourceResult,
  ReadResourceResultSchema,
  ResourceSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { holdsExactNumber, nestsDeeper } from '@roomkey/http'
import type { Question } from '@roomkey/tools'
import { z } from 'zod'
import { malformed, UpstreamFailure } from '../../errors.js'
import { digitsAsText, forClient, isRecord, textOf } from '../../loose-json.js'
import { resultOf } from '../../result.js'
import { type Arguments, MOST_NESTING, type Reply } from '../backend.js'
import { linkSchema } from './messages.js'

/** `{}` is what some languages make of an empty list. */
export function listOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value
  return Object.keys(value ?? {}).length === 0 ? [] : undefined
}

/** Reads a content block. Its `_meta` is dropped, and so are malformed `annotations`, rather than fail the call. */
function blockOf(given: unknown): Reply['content'][number] {
  const { annotations, _meta, ...block } = Object(forClient(given))
  const full = ContentBlockSchema.safeParse(isRecord(annotations) ? { ...block, annotations } : block)
  const bare = full.success
    ? full
    : ContentBlockSchema.safeParse(block.type === 'text' ? { text: '', ...block } : block)
  if (bare.success) return bare.data
  throw malformed(`a content block of type ${String(block.type)}: ${z.prettifyError(bare.error).slice(0, 200)}`)
}

function parsed<Value>(schema: z.ZodType<Value>, given: unknown, what: string): Value {
  const { data, error } = schema.safeParse(forClient(given))
  if (error) throw malformed(`${what}: ${z.prettifyError(error).slice(0, 200)}`)
  return data
}

const questionSchema = z.union([
  linkSchema,
  z.object({ mode: z.literal('form').optional(), message: z.string(), requestedSchema: z.looseObject({}) }),
])

const BOUND = /^(?:min|max)(?:imum|Length|Items)$|^exclusiveM(?:in|ax)imum$/

/** A bound such as 2⁶³ − 1 only says how the server stores the number, and the server checks the answer itself. */
function withoutInexactBounds(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(withoutInexactBounds)
  if (!isRecord(schema)) return schema
  const kept = Object.entries(schema).filter(
    ([key, value]) => !(BOUND.test(key) && typeof value === 'string' && holdsExactNumber(value)),
  )
  return Object.fromEntries(kept.map(([key, value]) => [key, withoutInexactBounds(value)]))
}

export function questionIn(params: unknown): Question {
  const requestedSchema = withoutInexactBounds(Object(params).requestedSchema ?? null)
  // A client would round such a default or choice, and answer with another number than was offered.
  if (holdsExactNumber(requestedSchema)) {
    const message = 'asked a question whose default or choices hold a number that cannot be carried exactly.'
    throw new UpstreamFailure(message, undefined, 'failed')
  }
  return parsed(questionSchema, { ...Object(params), requestedSchema }, 'a question')
}

export function questionsIn(inputRequests: unknown): Record<string, Question> {
  const questions = Object.entries(Object(inputRequests)).map(([key, request]) => {
    const { method, params } = Object(request)
    if (method === 'elicitation/create') return [key, questionIn(params)]
    throw new UpstreamFailure(
      `asked for more input by ${textOf(method).slice(0, 50)}, which is not passed on.`,
      undefined,
      'failed',
    )
  })
  return Object.fromEntries(questions)
}

export const contentsIn = (result: unknown): ReadResourceResult['contents'] =>
  parsed(ReadResourceResultSchema.shape.contents, Object(result).contents, 'a resource')

/** The protocol's own part of `_meta` is between the server and Roomkey. */
function toolReply(result: Arguments): Reply {
  const content = listOf(result.content)
  if (!content) throw malformed('tools/call gave content that is no list')
  const meta = Object.entries(Object(digitsAsText(result._meta))).filter(
    ([key]) => !key.startsWith('io.modelcontextprotocol/'),
  )
  return {
    content: content.map(blockOf),
    data: result.structuredContent ?? undefined,
    isError: result.isError === true,
    meta: meta.length > 0 ? Object.fromEntries(meta) : undefined,
  }
}

const taskSchema = z.object({
  taskId: z.string(),
  status: z.enum(['working', 'input_required', 'completed', 'failed', 'cancelled']),
  statusMessage: z.string().optional(),
  createdAt: z.coerce.date(),
  lastUpdatedAt: z.coerce.date(),
  ttlMs: z.number().optional(),
  pollIntervalMs: z.number().optional(),
  error: z.object({ code: z.int(), message: z.string() }).default({ code: -32603, message: 'The task failed.' }),
})

function taskReply(given: Arguments): Reply {
  const { taskId: id, lastUpdatedAt: updatedAt, ttlMs = null, ...rest } = parsed(taskSchema, given, 'a task')
  const result = resultOf(toolReply(Object(given.result)), false)
  return { content: [], task: { ...rest, id, updatedAt, ttlMs, result, questions: questionsIn(given.inputRequests) } }
}

const promptSchema = z.object({
  description: z.string().optional(),
  messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.unknown().transform(blockOf) })),
})
const pageSchema = z.object({
  resources: z.array(ResourceSchema.omit({ _meta: true })),
  nextCursor: z.string().optional(),
})
const valuesSchema = z.object({ values: z.array(z.string()) })

/** Prompts and resources also give their parts as `content`, which is what binding and the check go by. */
const READERS: Readonly<Record<string, (result: Arguments) => Reply>> = {
  'tools/call': (result) => (result.resultType === 'task' ? taskReply(result) : toolReply(result)),
  'tasks/get': taskReply,
  'prompts/get'(result) {
    const whole = parsed(promptSchema, result, 'a prompt')
    return { whole, content: whole.messages.map(({ content }) => content) }
  },
  'resources/read'(result) {
    const contents = contentsIn(result).map(({ _meta, ...part }) => part)
    return {
      whole: { contents },
      content: contents.map((part) =>
        'text' in part ? { type: 'text', text: part.text } : { type: 'resource', resource: part },
      ),
    }
  },
  'resources/list': (result) => ({ content: [], whole: parsed(pageSchema, result, 'a list of resources') }),
  'completion/complete': ({ completion }) => ({ content: [], whole: parsed(valuesSchema, completion, 'a completion') }),
}

export function replyTo(method: string, result: unknown): Reply {
  if (!isRecord(result)) throw malformed(`${method} gave no result`)
  const { resultType } = result
  if ((resultType ?? 'complete') !== 'complete' && !(resultType === 'task' && method === 'tools/call')) {
    throw malformed(`a result of the type ${String(resultType).slice(0, 50)}`)
  }
  if (nestsDeeper(result, MOST_NESTING)) throw malformed(`a result nested more than ${MOST_NESTING} deep`)
  return READERS[method]?.(result) ?? { content: [] }
}
