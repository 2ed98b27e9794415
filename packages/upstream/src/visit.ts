import { parseSettings } from '@roomkey/settings'
import { type Definition, UpstreamClient } from './client.js'
import { detailOf } from './errors.js'
import { type Upstream, upstreamSettings } from './settings.js'

export interface Chosen {
  readonly lockFile: string
  readonly upstreams: readonly Upstream[]
}

/** The upstreams that a command is about: those named, or else all. */
export function choose(options: unknown, names: readonly string[]): Chosen {
  const { lockFile, upstreams } = parseSettings(upstreamSettings, options)
  const known = upstreams.map(({ name }) => name)
  if (known.length === 0)
    throw new Error('ROOMKEY_CONFIG has no `upstreams`. `roomkey upstream draft URL` writes some.')
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) throw new Error(`There is no upstream ${unknown}. The upstreams are ${known.join(', ')}.`)
  return { lockFile, upstreams: upstreams.filter(({ name }) => names.length === 0 || names.includes(name)) }
}

/** Reads a server's tools for a command, and leaves no session or connection behind. */
export async function visit<Result>(
  upstream: Upstream,
  work: (definitions: Definition[], client: UpstreamClient) => Result | Promise<Result>,
): Promise<Result> {
  const client = new UpstreamClient(upstream)
  try {
    const definitions = await client.listTools().catch((error: unknown) => {
      throw new Error(`Cannot read the tools of ${upstream.name}: ${detailOf(error)}`)
    })
    return await work(definitions, client)
  } finally {
    await client.close()
  }
}
