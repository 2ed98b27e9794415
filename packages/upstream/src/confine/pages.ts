import { writeJson } from '@roomkey/http'
import type { Arguments, Reply } from '../backends/backend.js'
import { isRecord } from '../loose-json.js'

/** The argument that Roomkey adds to a REST API's reads. It is never sent on. */
export const REPLY_FROM = 'reply_from'
export const REPLY_FROM_FIELD = { type: 'integer', minimum: 0, description: 'Only as a reply’s `next_page` gives it.' }

function pageOfRows(rows: readonly unknown[], from: number, most: number): { items: unknown[]; end: number } {
  let end = from
  for (let size = 0; end < rows.length; end++) {
    size += writeJson(rows[end]).length + 1
    if (size > most && end > from) break
  }
  return { items: rows.slice(from, end), end }
}

/**
 * A REST API's reply as a model can take it: a list by whole rows, and anything else that is long by its text.
 * `next_page` holds the arguments to change for the rest, first of this reply and then of the API's own pages.
 */
export function paged({ content, data, nextPage }: Reply, from: number, most: number): Reply {
  const onward = (end: number, length: number): Arguments | undefined =>
    end < length ? { [REPLY_FROM]: end } : nextPage && { ...nextPage, ...(from > 0 && { [REPLY_FROM]: 0 }) }
  const withNext = (page: object, next_page: Arguments | undefined): Reply => ({
    content: [],
    data: next_page ? { ...page, next_page } : page,
  })
  if (Array.isArray(data)) {
    const { items, end } = pageOfRows(data, from, most)
    return withNext({ items }, onward(end, data.length))
  }
  const [block] = content
  const text = data === undefined ? block?.type === 'text' && block.text : writeJson(data)
  if (text === false) return { content }
  if (text.length <= most && from === 0) {
    if (isRecord(data)) return withNext(data, nextPage)
    if (!nextPage) return { content, data }
  }
  // A cut between the two halves of a character would lose it.
  const end = from + most - Number(/[\ud800-\udbff]/.test(text[from + most - 1] ?? ''))
  return withNext({ text: text.slice(from, end) }, onward(end, text.length))
}
