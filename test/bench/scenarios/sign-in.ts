import { Browser, succeeded } from '../../kit/index.js'
import { race } from '../compare.js'
import { repeat } from '../repeat.js'
import type { Scenario } from '../scenario.js'
import { startRoomkey } from '../servers.js'

export default {
  description: 'registration, and the whole sign-in from /authorize to tokens, driven from Node through the front.',
  async run(options) {
    // Attempts under way count against the throttle on one address, which allows 200.
    const bench = { ...options, connections: Math.min(options.connections, 128) }
    const { stack, client } = await startRoomkey(bench)
    const projects = await Promise.all(Array.from({ length: bench.connections }, () => stack.project()))

    async function connect(lane: number, browser: Browser): Promise<void> {
      const flow = await stack.flow(projects[lane].view, client)
      await browser.openAs(projects[lane].owner, flow.authorizeUrl())
      succeeded(await flow.exchange(String((await browser.grant()).code)), 'The code exchange')
    }
    const steps: Record<string, (lane: number) => Promise<unknown>> = {
      registration: () => stack.register(),
      'password, consent, exchange': (lane) => connect(lane, new Browser(stack.url)),
      'consent, exchange': (lane) => connect(lane, stack.browser(projects[lane].owner)),
    }
    const contenders = Object.entries(steps).map(([name, step]) => ({ name, measure: () => repeat(bench, step) }))
    const [registration, signIn] = await race(bench, 'Connecting', contenders)
    return {
      registrationsPerSecond: Math.round(registration.perSecond),
      signInsPerSecond: Math.round(signIn.perSecond),
    }
  },
} satisfies Scenario
