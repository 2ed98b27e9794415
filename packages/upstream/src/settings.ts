import { dirname, resolve } from 'node:path'
import { httpUrl, nonBlank, publicUrlSchema, secretSchema } from '@roomkey/settings'
import { TOOL_NAME_PATTERN } from '@roomkey/tools'
import { z } from 'zod'
import { checkSchema } from './check-settings.js'
import { type HeaderValues, headerName } from './header-values.js'
import { type Caller, namesProject, templateSchema } from './template.js'
import { acceptableName, toolSchema } from './tool-settings.js'

/** Gives the headers for one person in one project, or `null` if they have no business at the upstream. */
export type HeadersHook = (caller: Caller) => HeaderValues | null | Promise<HeaderValues | null>

const endpoint = httpUrl.refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), 'move the credentials from the URL to a header')

const upstreamSchema = z
  .strictObject({
    url: endpoint.describe('The server’s Streamable HTTP endpoint.'),
    kinds: z.array(nonBlank).min(1).optional().describe('The project kinds that it serves. All unless set.'),
    uniqueIds: z.boolean().default(false).describe('Whether no project id can occur under two of those kinds.'),
    headers: z.record(headerName, templateSchema).default({}).describe('Sent with each call. May hold placeholders.'),
    headersFrom: z
      .union([endpoint, z.custom<HeadersHook>((hook) => typeof hook === 'function')], { error: 'give an http(s) URL' })
      .optional()
      .describe('The host’s endpoint, or in code a function, that gives headers for each person and project.'),
    listHeaders: z
      .record(headerName, nonBlank)
      .default({})
      .describe('Added when Roomkey reads the server’s tool list, which it does for no person or project.'),
    verifiesAssertion: z.boolean().default(false).describe('Whether the server confines itself by the assertion.'),
    timeoutMs: z.int().min(1).max(3_600_000).default(60_000).describe('How long one call may take.'),
    replyBytes: z
      .int()
      .min(1024)
      .default(4 * 1024 * 1024)
      .describe('The size of one reply, progress included.'),
    pollSeconds: z.number().min(0.1).max(86_400).default(60).describe('How often tools are compared with their pins.'),
    sessions: z.int().min(1).max(100_000).default(1000).describe('Open sessions at a stateful server, per replica.'),
    idleSeconds: z.number().min(0.1).max(86_400).default(300).describe('How long an unused session stays open.'),
    tools: z.record(z.string(), toolSchema).describe('The tools to offer, by the server’s own names.'),
    check: checkSchema.optional().describe('What `roomkey upstream check` probes with.'),
  })
  .transform((upstream, context) => {
    const refuse = (path: string[], message: string): void => context.addIssue({ code: 'custom', path, message })
    const told =
      upstream.verifiesAssertion || upstream.headersFrom || Object.values(upstream.headers).some(namesProject)
    const tools = Object.entries(upstream.tools).map(([ownName, tool]) => ({
      ...tool,
      ownName,
      name: tool.name ?? ownName,
    }))
    for (const { ownName, name, actions } of tools) {
      if (!TOOL_NAME_PATTERN.test(name)) {
        const fix = `rename it with \`name: ${acceptableName(name)}\``
        refuse(['tools', ownName], `some clients refuse a name that is not up to 40 of a-z, 0-9 and _; ${fix}`)
      }
      if (!told && actions.some(({ bind }) => bind === 'upstream')) {
        refuse(
          ['tools', ownName, 'bind'],
          'nothing tells the server which project is meant, so every project would see the same data. Put ' +
            '{project.id} or {attributes.NAME} in `headers`, set `headersFrom`, or, if the server confines itself ' +
            'by the assertion, set `verifiesAssertion: true`',
        )
      }
    }
    return { ...upstream, tools }
  })

export const upstreamSettings = z
  .object({
    publicUrl: publicUrlSchema,
    outboundSecret: secretSchema.optional().describe('What each upstream’s assertion key is derived from.'),
    configFile: z.string().optional().describe('The config file, beside which the lock file lies.'),
    upstreams: z
      .record(z.string().regex(/^[a-z][a-z0-9_-]*$/, 'name an upstream with a-z, 0-9, - and _'), upstreamSchema)
      .default({})
      .describe('The host’s existing MCP servers, by name.'),
    upstreamLock: nonBlank.default('roomkey.lock.yaml').describe('The file of pins, relative to the config file.'),
  })
  .transform(({ publicUrl, outboundSecret = '', configFile = '', upstreams, upstreamLock }, context) => {
    if (!outboundSecret && Object.keys(upstreams).length > 0) {
      context.addIssue({ code: 'custom', path: ['outboundSecret'], message: 'upstreams need it, to sign assertions' })
    }
    return {
      lockFile: resolve(dirname(configFile), upstreamLock),
      upstreams: Object.entries(upstreams).map(([name, each]) => ({ ...each, name, publicUrl, outboundSecret })),
    }
  })

export type Upstream = z.output<typeof upstreamSettings>['upstreams'][number]
export type UpstreamTool = Upstream['tools'][number]
