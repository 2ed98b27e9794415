import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Core } from '@roomkey/grants'
import { inTime } from '@roomkey/http'
import { type Offering, ToolError } from '@roomkey/tools'
import type { Backend, Definition, Send } from './backends/backend.js'
import { Refusal } from './backends/refusal.js'
import { detailOf, UpstreamFailure } from './errors.js'
import type { Metrics } from './metrics.js'
import { appPinOf, type FindPage, type Page } from './offer/apps.js'
import { offer } from './offer/offer.js'
import { type Lock, readLock } from './pins/lock.js'
import { reviewAll } from './pins/review.js'
import { type Verdicts, verdictsOf, verdictsUnseen, type Withheld } from './pins/verdicts.js'
import type { Upstream } from './settings/upstream.js'

const START_MS = 3000
/** After a failed call the list is read again, but no more often than this. */
const LOOKS_APART_MS = 5000
/** How long a call that may go on without that second look waits for it. */
const SECOND_LOOK_MS = 1000
/** Each call waits for the list while that is stale, and must not make a server that is down send it each time. */
const RETRIES_APART_MS = 1000

export interface Surroundings {
  readonly core: Core
  readonly metrics: Metrics
  readonly lockFile: string
  provide(offerings: readonly Offering[]): void
}

/** Keeps one upstream's actions on offer for as long as their pins and proofs hold, and sends calls to them. */
export class Gateway {
  #verdicts: Verdicts = new Map()
  #withheld: readonly Withheld[] = []
  #comparing: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined
  #definitions: readonly Definition[] | undefined
  /** Since when the tool list has not been readable. */
  #unreadSince: number | undefined
  /** An outage may have been a deploy, so the next call compares first. */
  #mayHaveChanged = false
  #lookedAgainAt = 0
  #failedAt = Number.NEGATIVE_INFINITY

  constructor(
    private readonly upstream: Upstream,
    private readonly backend: Backend,
    private lock: Lock,
    private readonly around: Surroundings,
  ) {
    if (!upstream.server) this.#publish(verdictsUnseen(upstream, lock))
  }

  /** A server that is down or slow does not stop the start: a host's app gives a plugin only ten seconds. */
  async start(): Promise<void> {
    const poll = (): Promise<void> => this.#compare().catch(() => {})
    this.#timer = setInterval(poll, this.upstream.pollSeconds * 1000).unref()
    // A fault in the host's own code is no outage, and will not pass.
    await (this.upstream.server ? this.#compare() : inTime(START_MS, poll).catch(() => {}))
  }

  async close(): Promise<void> {
    clearInterval(this.#timer)
    await this.backend.close()
  }

  /** The one place where a call leaves Roomkey. */
  readonly #send: Send = async (call, context) => {
    const { name: upstream, kinds } = this.upstream
    if (kinds && !kinds.includes(context.project.kind)) {
      throw new ToolError('not_found', 'This project does not offer you this action.')
    }
    try {
      if (this.#takesSecondLook() || !this.#isFresh()) await this.#compareBefore(call.name)
      return await this.backend.callTool(call, context)
    } catch (error) {
      const isOwnAnswer = error instanceof Refusal && error.status >= 400 && error.status < 500 && error.status !== 401
      if (error instanceof UpstreamFailure && !isOwnAnswer) {
        if (error.code === 'unavailable') this.#mayHaveChanged = true
        this.around.metrics.failures.inc({ upstream })
        this.around.core.log.warn({ upstream, tool: call.name, why: logged(error) }, 'An upstream call failed.')
      }
      throw error
    }
  }

  /** A failure may mean a new deployment. But one tenant's failures must not have every call wait for the list. */
  #takesSecondLook(): boolean {
    if (!this.#mayHaveChanged) return false
    const now = this.around.core.now().getTime()
    if (now - this.#lookedAgainAt < LOOKS_APART_MS) return false
    this.#lookedAgainAt = now
    this.#mayHaveChanged = false
    return true
  }

  readonly #findPage: FindPage = async ({ uri, sha256 }) => {
    if (!this.#definitions) await this.#compare()
    const pages = this.#definitions?.flatMap(({ app }) => (app as Page | undefined) ?? [])
    return pages?.find((page) => page.uri === uri && appPinOf(page).sha256 === sha256)
  }

  #isFresh(): boolean {
    if (this.#unreadSince === undefined) return this.#definitions !== undefined
    const age = this.around.core.now().getTime() - this.#unreadSince
    return this.#definitions !== undefined && age < this.upstream.staleSeconds * 1000
  }

  async #compareBefore(tool: string): Promise<void> {
    const shown = this.#verdicts.get(tool)
    const comparing = this.#isFresh() ? inTime(SECOND_LOOK_MS, () => this.#compare()) : this.#compare()
    await comparing.catch((error: unknown) => {
      if (this.#isFresh()) return
      const message = 'cannot be asked for its tools, so no call is sent to it. Try later.'
      throw new UpstreamFailure(message, detailOf(error))
    })
    if (!isDeepStrictEqual(shown, this.#verdicts.get(tool))) {
      throw new ToolError('unavailable', 'This tool has just changed. List the tools again.')
    }
  }

  #compare(): Promise<void> {
    this.#comparing ??= this.#readAndCompare().finally(() => {
      this.#comparing = undefined
    })
    return this.#comparing
  }

  async #readAndCompare(): Promise<void> {
    const { name: upstream, server } = this.upstream
    const { core, metrics, lockFile } = this.around
    const rest = this.#failedAt + RETRIES_APART_MS - performance.now()
    if (rest > 0) await setTimeout(rest)
    if (!server) {
      this.lock = await readLock(lockFile).catch((error: unknown) => {
        core.log.error({ why: detailOf(error) }, 'The lock file cannot be read, so the pins read before still hold.')
        return this.lock
      })
    }
    try {
      this.#definitions = await this.backend.listTools()
      this.#unreadSince = undefined
    } catch (error) {
      if (this.#unreadSince === undefined) {
        core.log.warn({ upstream, why: detailOf(error) }, 'An upstream’s tool list cannot be read.')
      }
      this.#failedAt = performance.now()
      this.#unreadSince ??= core.now().getTime()
      throw error
    } finally {
      this.#mayHaveChanged = this.#unreadSince !== undefined
      metrics.up.set({ upstream }, Number(this.#unreadSince === undefined))
      // Also when the list is the old one: a proof that has left the lock file must not outlast it.
      if (this.#definitions) this.#publishOrWithhold(verdictsOf(reviewAll(this.upstream, this.#definitions, this.lock)))
    }
  }

  /** If the gate refuses the new offer while the service runs, the old one must not stay on. */
  #publishOrWithhold(verdicts: Verdicts): void {
    try {
      this.#publish(verdicts)
    } catch (error) {
      if (this.#verdicts.size === 0) throw error
      this.#publish(new Map([...verdicts.keys()].map((tool) => [tool, { reason: 'unfit', why: detailOf(error) }])))
    }
  }

  #publish(verdicts: Verdicts): void {
    if (isDeepStrictEqual(verdicts, this.#verdicts)) return
    const { name: upstream } = this.upstream
    const { core, metrics, provide } = this.around
    const { offerings, withheld } = offer(this.upstream, verdicts, this.#send, this.#findPage)
    provide(offerings)

    for (const { tool, reason } of this.#withheld) {
      metrics.withheld.remove({ upstream, tool, reason })
      const stillIs = withheld.some((each) => each.tool === tool)
      if (!stillIs) core.log.info({ upstream, tool }, 'An upstream tool is offered.')
    }
    for (const each of withheld) {
      metrics.withheld.set({ upstream, tool: each.tool, reason: each.reason }, 1)
      const known = this.#withheld.some((before) => isDeepStrictEqual(before, each))
      if (!known) core.log.warn({ upstream, ...each }, 'An upstream tool is withheld.')
    }
    this.#verdicts = verdicts
    this.#withheld = withheld
  }
}

/** A server's words about a call may repeat its arguments, which the log never holds. */
function logged(error: UpstreamFailure): string {
  return error instanceof Refusal ? error.brief : error.detail
}
