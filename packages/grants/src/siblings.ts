import type { FastifyInstance } from 'fastify'
import type { CoreSettings } from './settings.js'

/** By HTTP server, since each of the two plugins has a scope of its own. */
const registered = new WeakMap<object, CoreSettings[]>()

export function noteSettings({ server }: FastifyInstance, settings: CoreSettings): void {
  registered.set(server, [...(registered.get(server) ?? []), settings])
}

/** The entries of `tools.deny` that only the other plugin in the host's app was given, and that would so withhold nothing. */
export function strayDenials({ server, roomkey: { settings } }: FastifyInstance): string[] {
  return (registered.get(server) ?? [])
    .filter(({ publicUrl }) => publicUrl === settings.publicUrl)
    .flatMap(({ tools }) => tools.deny.filter((entry) => !settings.tools.deny.includes(entry)))
    .map((entry) => `tools.deny: only roomkeyAuth was given ${entry}. Give it to roomkeyMcp too, which has the tools.`)
}
