import { httpUrl } from '@roomkey/settings'
import { hasDotSegment, hasSeparator, ToolError } from '@roomkey/tools'
import { type Caller, fill, placeholders, sketch, templateSchema } from './template.js'

/** The scheme and host, the path, and the query. */
const PARTS = /^([^/]*\/\/[^/?]*)([^?]*)(.*)$/s
const HOST_LABEL = /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/

export const endpointSchema = httpUrl.refine(
  (url) => !/^[^/]*\/\/[^/]*@/.test(url),
  'move the credentials from the URL to a header',
)

export const urlTemplateSchema = templateSchema.superRefine((template, context) => {
  const host = PARTS.exec(template)?.[1] ?? ''
  const problem =
    placeholders(host).length > 0 && !/\}[^.{}]*(\.[^.{}:]+){2,}(:\d+)?$/.test(host)
      ? 'a placeholder in the host needs a fixed domain after it, as in https://{attributes.site}.example.com'
      : endpointSchema.safeParse(sketch(template, 'x')).error?.issues[0]?.message
  if (problem) context.addIssue({ code: 'custom', message: problem })
})

function checked(isSafe: (fact: string) => boolean): (fact: string, name: string) => string {
  return (fact, name) => {
    if (fact.isWellFormed() && isSafe(fact)) return encodeURIComponent(fact)
    throw new ToolError(
      'failed',
      `This tool needs ${name} in a URL, where its value cannot stand. Tell an administrator.`,
    )
  }
}
const inHost = checked((fact) => HOST_LABEL.test(fact))
const inPath = checked((fact) => !hasDotSegment(fact) && !hasSeparator(fact))
const inQuery = checked(() => true)

/** Fills a URL so that each value stays within its own label, segment or parameter. */
export function urlFiller(template: string): (caller: Caller) => URL {
  if (placeholders(template).length === 0) {
    const url = new URL(template)
    return () => url
  }
  const [, host = '', path = '', query = ''] = PARTS.exec(template) ?? []
  return (caller) => new URL(fill(host, caller, inHost) + fill(path, caller, inPath) + fill(query, caller, inQuery))
}
