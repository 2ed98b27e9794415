/** What these hold is the tool's own, or the person's, and is never touched here. */
const CONTENT = new Set(['arguments', 'content'])
/** The only members of a request that are lists. */
const LISTS = new Set(['icons', 'sizes', 'mimeTypes'])

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !Array.isArray(value)

function mend(members: Record<string, unknown>): void {
  for (const name in members) {
    const value = members[name]
    if (value === null) delete members[name]
    else if (Array.isArray(value) && value.length === 0 && !LISTS.has(name)) members[name] = {}
    else if (LISTS.has(name) && Array.isArray(value)) value.filter(isObject).forEach(mend)
    else if (isObject(value) && !CONTENT.has(name)) mend(value)
  }
}

/**
 * Reads a request as other languages write it, in place: `null` for a member that is absent, and `[]` for an empty
 * object. A JSON-RPC id of `null` stays, since it does not mean that there is none.
 */
export function asMeant(message: unknown): unknown {
  const request = message as Record<string, unknown> | null
  if (typeof request?.method !== 'string') return message
  if (request.params === null || Object(request.params).length === 0) delete request.params
  else if (isObject(request.params)) mend(request.params)
  return message
}
