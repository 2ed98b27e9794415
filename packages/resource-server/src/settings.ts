import { httpUrl } from '@roomkey/settings'
import type { Tool } from '@roomkey/tools'
import { z } from 'zod'

const origin = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((text) => text.replace(/\/$/, ''))

export const resourceServerSettings = z.object({
  jwksUrl: httpUrl.optional().describe('apps/auth’s inside address, or its key set’s. `PUBLIC_URL` unless set.'),
  origins: z
    .array(
      origin.regex(
        /^(loopback|[a-z][a-z0-9+.-]*:\/\/[^/\s*]+)$/,
        'give an origin such as https://app.example.com, or loopback',
      ),
    )
    .default(['loopback'])
    .describe('The web origins, besides `PUBLIC_URL`, whose pages may call MCP. `loopback` stands for any local one.'),
  definedTools: z.array(z.custom<Tool>()).default([]).describe('In code only: the host’s tools, from `defineTool`.'),
})
export type ResourceServerSettings = z.output<typeof resourceServerSettings>
