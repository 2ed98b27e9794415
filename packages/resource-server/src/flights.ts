import { checkAgain, type TokenAdmission } from '@roomkey/grants'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { Flight, type Recheck } from './flight.js'
import { Shares } from './shares.js'

const TICK_MS = 200
const FORGET_EVERY_MS = 5000
/** Early enough that a flight's check is still fresh when its work ends, so that it seldom has to wait for one. */
const CHECK_AFTER_MS = 500

/** How long a client may take nothing of its reply, while other accounts need the room. */
const CLOGGED_SEND_MS = 1000

/** Takes an admitted request under watch. Nothing else admits, bounds, cancels or checks work again. */
export type TakeOff = (admission: TokenAdmission, askedAt: number, reply: FastifyReply) => Flight

export function watchFlights(app: FastifyInstance): TakeOff {
  const core = app.roomkey
  const { callsAtOnce, sendMs } = core.settings.limits
  const shares = new Shares<Flight>(callsAtOnce)
  const recheck: Recheck = ({ grant, claims }) => checkAgain(core, grant.id, claims)

  function look(flight: Flight, now: number): void {
    flight.stalledSince = flight.isBackedUp ? (flight.stalledSince ?? now) : undefined
    // A reply that is pipelined behind another has no socket yet, and is never told that it has closed.
    if (flight.response.req.socket.destroyed) flight.land()
    else if (now - (flight.stalledSince ?? now) > (shares.areClogged ? CLOGGED_SEND_MS : sendMs))
      flight.response.destroy()
    else if (flight.passengers.length > 0 && !flight.ended && now - flight.askedAt > CHECK_AFTER_MS) {
      // In an outage the work goes on, and whoever next needs a fresh check learns of it.
      flight.check().catch(() => flight.isBackedUp && !flight.isFresh && flight.response.destroy())
    }
  }
  const timer = setInterval(() => {
    const now = performance.now()
    for (const flight of shares.flights()) look(flight, now)
  }, TICK_MS).unref()
  const forgetting = setInterval(() => shares.forgetIdle(performance.now()), FORGET_EVERY_MS).unref()
  app.addHook('onClose', async () => [timer, forgetting].forEach(clearInterval))

  return (admission, askedAt, { raw }) => {
    const flight = new Flight(admission, askedAt, shares.of(admission.account.id), raw, recheck)
    if (raw.destroyed) flight.land()
    else raw.on('close', () => flight.land())
    return flight
  }
}
