import { SUPPORTED_PROTOCOL_VERSIONS } from '@modelcontextprotocol/sdk/types.js'
import { inTime, scalarText } from '@roomkey/http'
import { malformed, Unreachable, UpstreamFailure } from '../../errors.js'
import type { Arguments } from '../backend.js'
import { Refusal } from '../refusal.js'
import { CLIENT_INFO, MODERN } from './messages.js'
import { Session } from './session.js'
import type { Line } from './wire.js'

const REVISIONS = [MODERN, ...SUPPORTED_PROTOCOL_VERSIONS]
/** Some servers send a GET stream's headers only with its first event. */
const STREAM_OPENS_MS = 250

export interface Opened {
  readonly session: Session
  readonly instructions: string | undefined
}

async function discover(session: Session, timeoutMs: number): Promise<unknown> {
  session.version = MODERN
  const result = await session.request({ method: 'server/discover', params: {}, timeoutMs })
  if ([Object(result).supportedVersions].flat().includes(MODERN)) return result
  throw malformed(`server/discover does not list ${MODERN}`)
}

async function initialize(session: Session, params: Arguments, timeoutMs: number): Promise<unknown> {
  const result = await session.request({ method: 'initialize', params, timeoutMs })
  const { protocolVersion } = Object(result)
  if (!SUPPORTED_PROTOCOL_VERSIONS.includes(protocolVersion)) {
    throw malformed(`initialize gave the unknown revision ${String(protocolVersion).slice(0, 50)}`)
  }
  session.version = protocolVersion
  await session.tell({ method: 'notifications/initialized' })
  // An answer that is sent on the GET stream before that is open would be lost.
  if (session.id) await inTime(STREAM_OPENS_MS, () => session.listen()).catch(() => {})
  return result
}

/** A server that refuses a revision, in place of negotiating, does so with a 400 or a JSON-RPC error. */
function refusesRevision(error: unknown): boolean {
  return error instanceof Refusal ? error.status === 400 : !(error instanceof UpstreamFailure)
}

/** Opens sessions, and remembers which revision worked, so that a server is probed once and not for each caller. */
export class Handshakes {
  #known: string | undefined
  #finding: Promise<Opened> | undefined

  constructor(private readonly timeoutMs: number) {}

  async open(line: Line): Promise<Opened> {
    await this.#finding?.catch(() => {})
    if (this.#known) {
      try {
        return await this.#try(line, this.#known)
      } catch (error) {
        if (this.#known !== MODERN && !refusesRevision(error)) throw error
      }
    }
    this.#finding = this.#find(line)
    return this.#finding
  }

  /**
   * Tries each revision, newest first. Older servers fail the 2026 probe in every possible way, so that failure is never
   * the one that is reported.
   */
  async #find(line: Line): Promise<Opened> {
    let firstError: unknown
    for (const version of REVISIONS) {
      try {
        const opened = await this.#try(line, version)
        this.#known = version
        return opened
      } catch (error) {
        if (version === MODERN && !(error instanceof Unreachable)) continue
        firstError ??= error
        if (!refusesRevision(error)) break
      }
    }
    throw firstError
  }

  async #try(line: Line, protocolVersion: string): Promise<Opened> {
    const session = new Session(line)
    const params = { protocolVersion, capabilities: line.capabilities, clientInfo: CLIENT_INFO }
    try {
      const opening =
        protocolVersion === MODERN ? discover(session, this.timeoutMs) : initialize(session, params, this.timeoutMs)
      const { instructions } = Object(await opening)
      return { session, instructions: typeof instructions === 'string' ? scalarText(instructions) : undefined }
    } catch (error) {
      // The Python SDK opens a session even for a request that it refuses.
      const refusedId = error instanceof Refusal ? error.sessionId : undefined
      await new Session(line, undefined, session.id ?? refusedId).close()
      throw error
    }
  }
}
