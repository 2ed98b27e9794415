import { Readable } from 'node:stream'
import type { FastifyReply } from 'fastify'
import type { Flight } from './flight.js'
import { PIECE, type Pieces } from './long-json.js'

/** Load balancers cut a stream that stays quiet. */
const KEEP_ALIVE_MS = 15_000
/** Text that waits for its client lies in V8's heap. Past this much in the process, it waits as bytes, outside it. */
const MOST_WAITING_TEXT = 32 * 1024 * 1024
let waitingText = 0

interface Queued {
  readonly pieces: Iterator<string | Buffer>
  readonly length: number
  readonly isText: boolean
}

const bytesOf = (piece: string | Buffer): Buffer => (typeof piece === 'string' ? Buffer.from(piece) : piece)

/** A socket says that its client is reading only once a whole piece has left. */
function* cutSmall(pieces: Iterable<string | Buffer>): Generator<string | Buffer> {
  for (const piece of pieces) {
    if (piece.length <= 2 * PIECE) yield piece
    else
      for (let bytes = bytesOf(piece); bytes.length > 0; bytes = bytes.subarray(PIECE)) yield bytes.subarray(0, PIECE)
  }
}

/**
 * A reply that leaves bit by bit: a batch, events, or one long answer. A long text is written out only as fast as its client
 * reads, and one piece for each turn of the event loop, so that other calls come in between.
 */
export class ReplyStream {
  readonly #stream = new Readable({ objectMode: true, highWaterMark: 0, read: () => this.#pull() })
  readonly #queue: Queued[] = []
  #isWanted = false
  #isEnding = false
  /** The length of what has been written since the event loop last turned. */
  #written = 0

  constructor(
    reply: FastifyReply,
    private readonly flight: Flight,
    readonly isEvents: boolean,
  ) {
    const filler = isEvents ? ': keepalive\n\n' : ' '
    const beat = setInterval(
      () => this.#queue.length === 0 && !this.#isEnding && this.write(filler),
      KEEP_ALIVE_MS,
    ).unref()
    this.#stream.once('close', () => {
      clearInterval(beat)
      while (this.#queue.length > 0) this.#shift()
    })
    flight.stream = this
    reply.raw.on('drain', () => flight.drained())
    reply.type(isEvents ? 'text/event-stream' : 'application/json; charset=utf-8')
    reply.header('x-accel-buffering', 'no').send(this.#stream)
  }

  /** How much has yet to be handed to the socket. */
  get unsentBytes(): number {
    return this.#queue.reduce((sum, { length }) => sum + length, 0)
  }

  write(text: string | Buffer | Pieces): void {
    if (this.#stream.destroyed) return
    const { length } = text
    const pieces = typeof text === 'string' || Buffer.isBuffer(text) ? [text] : text.pieces
    const isText = !Buffer.isBuffer(text) && waitingText + length <= MOST_WAITING_TEXT
    if (isText) waitingText += length
    const kept = isText ? pieces : Array.from<string | Buffer, Buffer>(pieces, bytesOf)
    this.#queue.push({ pieces: cutSmall(kept), length, isText })
    this.flight.sent(length)
    if (this.#isWanted) this.#pull()
  }

  end(): void {
    this.#isEnding = true
    if (this.#isWanted) this.#pull()
  }

  destroy(): void {
    this.#stream.destroy()
  }

  #pull(): void {
    if (this.#stream.destroyed || this.flight.response.destroyed) return
    this.#isWanted = false
    if (this.#written >= PIECE) {
      this.#written = 0
      return void setImmediate(() => this.#pull())
    }
    const { flight } = this
    if (!flight.isFresh && !flight.ended && this.unsentBytes > PIECE) {
      return void flight.check().then(
        () => this.#pull(),
        () => flight.response.destroy(),
      )
    }
    const piece = this.#nextPiece()
    this.#written += piece?.length ?? 0
    if (piece) this.#stream.push(piece)
    else if (this.#isEnding) this.#stream.push(null)
    else this.#isWanted = true
  }

  #nextPiece(): string | Buffer | undefined {
    for (let first = this.#queue[0]; first; first = this.#queue[0]) {
      const { done, value } = first.pieces.next()
      if (done) this.#shift()
      else if (value.length > 0) return value
    }
    return undefined
  }

  #shift(): void {
    const queued = this.#queue.shift()
    if (queued?.isText) waitingText -= queued.length
    this.flight.recountReply()
  }
}
