import { randomBytes } from 'node:crypto'
import {
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
  LogController,
  type RegisterOptions,
} from 'fastify'

/** A URL may hold a code or a misplaced token, so a request is named by its route's pattern. */
function describe({ method, routeOptions }: FastifyRequest): { method: string; route: string } {
  return { method, route: routeOptions?.url ?? 'unknown' }
}

/** For the scope of Roomkey's routes in a host's app, whose logger would otherwise print each URL. */
export const WITHOUT_URLS: RegisterOptions = { logSerializers: { req: describe as never } }

/** Fastify's own lines about requests, without those that quote a URL. */
export class RequestLines extends LogController {
  /** Told of each answer. It costs less here than in a hook. */
  onAnswer: (route: string, reply: FastifyReply) => void = () => {}

  constructor(private readonly verbose: boolean) {
    super({ disableRequestLogging: true })
  }

  override requestCompleted(_: Error | null | undefined, request: FastifyRequest, reply: FastifyReply): void {
    const described = describe(request)
    this.onAnswer(described.route, reply)
    if (this.verbose) request.log.debug({ ...described, status: reply.statusCode, ms: reply.elapsedTime }, 'request')
  }

  override headersAlreadySent(_: Error, request: FastifyRequest): void {
    request.log.warn(describe(request), 'A reply was sent twice.')
  }
}

/** Request ids are this process's random name and a count: unique across replicas, and almost free. */
export function logging(
  level: string,
  lines: RequestLines,
): Pick<FastifyServerOptions, 'logger' | 'logController' | 'genReqId'> {
  const name = randomBytes(5).toString('hex')
  let count = 0
  return {
    logger: { level, serializers: { req: describe } },
    logController: lines,
    genReqId: () => `${name}-${++count}`,
  }
}
