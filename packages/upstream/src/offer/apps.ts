import { createHash } from 'node:crypto'
import type { ReadResourceResult } from '@modelcontextprotocol/sdk/types.js'
import { type ResourceOf, UriTemplate } from '@roomkey/tools'
import { z } from 'zod'

export type Page = ReadResourceResult['contents'][number]

/** The page itself is too large for a lock file, so it is pinned by its hash. What it may load and do is in `_meta`. */
export const appPinSchema = z.strictObject({
  uri: z.string(),
  mimeType: z.string().optional(),
  _meta: z.record(z.string(), z.unknown()).optional(),
  sha256: z.string(),
})
export type AppPin = z.output<typeof appPinSchema>

/** Gives the page that matches a pin, as it was last read from the server. */
export type FindPage = (pin: AppPin) => Promise<Page | undefined>

export function appPinOf(page: Page): AppPin {
  const body = 'text' in page ? page.text : Buffer.from(page.blob, 'base64')
  const { uri, mimeType, _meta } = page
  return { uri, mimeType, _meta, sha256: createHash('sha256').update(body).digest('hex') }
}

/** The gate offers it exactly when it offers a tool that names it, so it has no scope of its own. */
export function appOffering(pin: AppPin, findPage: FindPage): ResourceOf<'project'> {
  const { uri, mimeType, _meta } = pin
  return {
    form: 'resource',
    type: 'project',
    name: uri,
    description: 'The page of an MCP App.',
    scope: '',
    inputSchema: { type: 'object', properties: {} },
    template: new UriTemplate(uri),
    mimeType,
    _meta,
    async read() {
      const page = await findPage(pin)
      return page && [{ ...page, mimeType, _meta }]
    },
  }
}
