import { REDIRECT_URI } from '../../kit/flow.js'
import type { Sending } from '../../kit/http.js'
import { Browser, type Stack, succeeded } from '../../kit/index.js'
import { race } from '../compare.js'
import { repeat } from '../repeat.js'
import { httpLoad } from '../requests.js'
import type { Load, Scenario } from '../scenario.js'
import { startRoomkey } from '../servers.js'
import { times } from '../survey.js'

/** Registrations and sign-ins are limited for each address, so the benchmark plays the proxy in front of many. */
const forwardedFor = (visitor: number) => `2001:db8:${visitor.toString(16)}::1`

class Visitor extends Browser {
  constructor(
    private readonly stack: Stack,
    private readonly number: number,
  ) {
    super(stack.url, stack.auth.url)
  }

  override open(address: string, { headers, ...sending }: Sending = {}) {
    const { url, auth } = this.stack
    const forwarded = { 'x-forwarded-for': forwardedFor(this.number), origin: headers?.origin && url }
    return super.open(address.replace(url, auth.url), { ...sending, headers: { ...headers, ...forwarded } })
  }
}

export default {
  description: 'registration, and the whole sign-in from /authorize to tokens, which is driven from Node.',
  async run(bench) {
    const { stack, client } = await startRoomkey(bench, { trustedProxies: ['127.0.0.1'] })
    const projects = await Promise.all(times(Math.max(32, ...bench.connections), () => stack.project()))

    async function connect(lane: number, browser: Browser): Promise<void> {
      const flow = await stack.flow(projects[lane].view, client)
      await browser.openAs(projects[lane].owner, flow.authorizeUrl())
      succeeded(await flow.exchange(String((await browser.grant()).code)), 'The code exchange')
    }
    const signedIn = projects.map((_, lane) => new Visitor(stack, lane))
    await Promise.all(signedIn.map((browser, lane) => connect(lane, browser)))

    const json = { client_name: 'Bench', redirect_uris: [REDIRECT_URI] }
    const registrations = times(2000, (n) => ({
      target: 'POST /register',
      json,
      headers: [`X-Forwarded-For: ${forwardedFor(n)}`],
    }))
    const contenders = {
      registration: httpLoad(stack.auth.url, '"client_id":', registrations),
      'password, consent, exchange': (load: Load) => repeat(load, (lane) => connect(lane, new Visitor(stack, lane))),
      'consent, exchange': (load: Load) => repeat(load, (lane) => connect(lane, signedIn[lane])),
    }
    await race(bench, 'Connecting', contenders, (registration, signIn) => ({
      registrationsPerSecond: Math.round(registration.perSecond),
      signInsPerSecond: Math.round(signIn.perSecond),
    }))
  },
} satisfies Scenario
