import { parseSettings, SettingsError } from '@roomkey/settings'
import type { Offering } from '@roomkey/tools'
import fp from 'fastify-plugin'
import type { z } from 'zod'
import { openBackend } from './backends/open.js'
import { detailOf } from './errors.js'
import { Gateway } from './gateway.js'
import { upstreamMetrics } from './metrics.js'
import { readLock } from './pins/lock.js'
import { disagreements } from './settings/agreement.js'
import { upstreamSettings } from './settings/upstream.js'

/** Puts the host's existing MCP servers and REST APIs behind project connections. Register it after the other tools' plugins. */
export const upstreams = fp<z.input<typeof upstreamSettings>>(
  async (app, options) => {
    const { lockFile, upstreams } = parseSettings(upstreamSettings, options)
    if (upstreams.length === 0) return
    const core = app.roomkey
    const problems = upstreams.flatMap((upstream) => disagreements(upstream, core.settings))
    if (problems.length > 0) throw new SettingsError(problems.join('\n'))

    const lock = upstreams.every(({ server }) => server) ? {} : await readLock(lockFile)
    const metrics = upstreamMetrics(core.metrics)
    const opening = upstreams.map(async (upstream) => {
      function provide(offerings: readonly Offering[]): void {
        try {
          const names = upstream.tools.map(({ name }) => name)
          app.roomkeyTools.provide(`upstream ${upstream.name}`, offerings, names)
        } catch (error) {
          const why = detailOf(error)
          const fix = /Two \w+ are named/.test(why) ? ' Give it a `name`.' : ''
          throw new SettingsError(`upstreams.${upstream.name}.tools: ${why}${fix}`)
        }
      }
      return new Gateway(upstream, await openBackend(upstream, core), lock, {
        core,
        metrics,
        lockFile,
        provide,
      })
    })
    const gateways = await Promise.all(opening)
    app.addHook('onClose', () => Promise.all(gateways.map((gateway) => gateway.close())))
    await Promise.all(gateways.map((gateway) => gateway.start()))
  },
  { name: '@roomkey/upstream', dependencies: ['@roomkey/resource-server'] },
)
