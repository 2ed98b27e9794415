import { parseSettings } from '@roomkey/settings'
import { type Upstream, upstreamSettings } from '../settings/upstream.js'

export interface Chosen {
  readonly lockFile: string
  readonly upstreams: readonly Upstream[]
}

/** The upstreams that a command is about: those named, or else all. */
export function choose(options: unknown, names: readonly string[]): Chosen {
  const { lockFile, upstreams } = parseSettings(upstreamSettings, options)
  const known = upstreams.map(({ name }) => name)
  if (known.length === 0) {
    throw new Error('ROOMKEY_CONFIG has no `upstreams`. `roomkey upstream draft NAME URL` writes some.')
  }
  const unknown = names.find((name) => !known.includes(name))
  if (unknown) throw new Error(`There is no upstream ${unknown}. The upstreams are ${known.join(', ')}.`)
  return { lockFile, upstreams: upstreams.filter(({ name }) => names.length === 0 || names.includes(name)) }
}
