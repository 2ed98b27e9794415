import type { Backend, Definition } from '../backends/backend.js'
import { openBackend } from '../backends/open.js'
import { detailOf } from '../errors.js'
import type { Upstream } from '../settings/upstream.js'

/** An upstream's lists cannot be read. */
export class Unread extends Error {}

/** Reads a server's tools for a command, and leaves no session or connection behind. */
export async function visit<Result>(
  upstream: Upstream,
  work: (definitions: Definition[], backend: Backend) => Result | Promise<Result>,
  everything = false,
): Promise<Result> {
  const backend = await openBackend(upstream)
  try {
    const definitions = await backend.listTools(everything).catch((error: unknown) => {
      const isMissing = !upstream.openapi && [404, 405].includes(Object(error).status)
      const advice = isMissing ? '; check that `url` is a Streamable HTTP endpoint, path included' : ''
      throw new Unread(`Cannot read the tools of ${upstream.name}: ${detailOf(error)}${advice}`)
    })
    return await work(definitions, backend)
  } finally {
    await backend.close()
  }
}
