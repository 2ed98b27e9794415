import { scalarText, writeJson } from '@roomkey/http'
import { ToolError } from '@roomkey/tools'
import type { Reply } from '../backends/backend.js'
import { NoSuchRecord } from '../errors.js'
import { isRecord, tryJson } from '../loose-json.js'
import type { ReplyRule } from '../settings/bind.js'
import { valueAt, withValue } from './paths.js'

/** Whether a record says, in this field, that it is the project's. */
export function namesOwnProject(record: unknown, field: string, project: string): boolean {
  const value = valueAt(record, field)
  return (typeof value === 'string' || typeof value === 'number') && scalarText(value) === project
}

/** Each form of a reply as data: the structured one, and then each block. What is not JSON is `undefined`. */
export function formsOf({ data, content }: Reply): unknown[] {
  return [data, ...content.map((block) => (block.type === 'text' ? tryJson(block.text) : undefined))]
}

/** The project's share of some data, or `undefined` if it has none. Totals and other members count every project. */
function shareOf(data: unknown, { reply: field, rows, keep }: ReplyRule, project: string): unknown {
  const own = (list: unknown[]): unknown[] => list.filter((row) => namesOwnProject(row, field, project))
  if (Array.isArray(data)) return own(data)
  if (!isRecord(data)) return undefined
  if (!rows && valueAt(data, field) !== undefined) return namesOwnProject(data, field, project) ? data : undefined

  const places = rows ? [rows] : Object.keys(data).filter((member) => Array.isArray(data[member]))
  const shares = places.flatMap((place): [string, unknown][] => {
    const found = valueAt(data, place)
    if (Array.isArray(found)) return [[place, own(found)]]
    return namesOwnProject(found, field, project) ? [[place, found]] : []
  })
  if (shares.length === 0) return undefined
  const kept = keep.map((member): [string, unknown] => [member, valueAt(data, member)])
  return [...kept, ...shares].reduce((share, [place, value]) => withValue(share, place.split('.'), value), {})
}

/** Drops each row that names another project, or none, from every form of a reply. */
export function ownRows(reply: Reply, rule: ReplyRule, project: string): Reply {
  if (reply.isError) throw new NoSuchRecord(writeJson(reply.content))
  const forms = formsOf(reply)
  if (forms.every((form) => form === undefined) && reply.content.length > 0) {
    throw new ToolError('failed', 'The reply is not JSON, so it cannot be cut down to this project and is withheld.')
  }
  const [data, ...blocks] = forms.map((form) => shareOf(form, rule, project))
  const content = blocks.flatMap((share) =>
    share === undefined ? [] : [{ type: 'text' as const, text: writeJson(share) }],
  )
  if (data === undefined && content.length === 0) throw new NoSuchRecord(`no row has ${rule.reply} of ${project}`)
  return { content, data, nextPage: reply.nextPage }
}
