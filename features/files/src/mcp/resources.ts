import { unescape as percentDecode } from 'node:querystring'
import type { ListResourcesResult, ReadResourceResult } from '@modelcontextprotocol/sdk/types.js'
import { isToolError, type Resource, reached, readCursor, UriTemplate, writeCursor } from '@roomkey/tools'
import { normalizePath } from '../paths.js'
import { intoBase64 } from './base64.js'
import { namesInCursor } from './cursor.js'
import type { Caller, Disk } from './disk.js'

const PREFIX = 'roomkey://files/'
const PAGE = 200

export function uriOf(path: string): string {
  return PREFIX + path.toWellFormed().split('/').map(encodeURIComponent).join('/')
}

/** A page of all the project's files, as MCP resources. The caller must hold `files:read`. */
export async function listResources(disk: Disk, caller: Caller, cursor?: string): Promise<ListResourcesResult> {
  const from = readCursor(cursor, namesInCursor) ?? []
  const { rows, next } = await disk.run('listAll', { from, limit: PAGE }, caller)
  const resources = rows.map(({ path, size, mimeType }) => ({ uri: uriOf(path), name: path, size, mimeType }))
  return { resources, ...(next && { nextCursor: writeCursor(next) }) }
}

/** One whole file, by its URI. The caller must hold `files:read`. It fails with a `ToolError`, as the tool does. */
export async function readResource(disk: Disk, caller: Caller, uri: string): Promise<ReadResourceResult> {
  const encoded = reached(uri.startsWith(PREFIX) ? uri.slice(PREFIX.length) : undefined, 'file')
  const file = await disk.run('readWhole', { path: normalizePath(percentDecode(encoded)) }, caller)
  const content = 'text' in file ? { text: file.text } : { blob: intoBase64(file.bytes) }
  return { contents: [{ uri: uriOf(file.path), mimeType: file.mimeType, ...content }] }
}

/** The files as resources. They show what `files.read` and `files.list` do, so a denial of those holds here too. */
export function fileResources(disk: Disk, denied: (name: string) => boolean): Resource[] {
  if (denied('files.read')) return []
  return [
    {
      form: 'resource',
      type: 'project',
      name: 'files',
      title: 'Project files',
      description: 'One of this project’s files.',
      scope: 'files:read',
      template: new UriTemplate(`${PREFIX}{+path}`),
      inputSchema: { type: 'object', properties: { path: { type: 'string' } }, required: ['path'] },
      read: async (_, context, uri) => (await readResource(disk, context, uri)).contents,
      ...(!denied('files.list') && {
        list: (cursor: string | undefined, context: Caller) => listResources(disk, context, cursor).catch(noFolder),
      }),
    },
  ]
}

/** A project with no folder has no files, and its other resources must still be listed. */
function noFolder(error: unknown): ListResourcesResult {
  if (isToolError(error) && error.code === 'not_found') return { resources: [] }
  throw error
}
