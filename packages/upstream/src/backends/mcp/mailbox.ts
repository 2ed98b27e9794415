import { randomBytes, randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import type { Core } from '@roomkey/grants'
import { readJson, writeJson } from '@roomkey/http'
import { ToolError } from '@roomkey/tools'
import { CompactEncrypt, compactDecrypt } from 'jose'
import { sql } from 'kysely'
import { detailOf } from '../../errors.js'

const LOOK_EVERY_MS = 100
/** Looking at many addresses is more work for Postgres, so it is done less often. */
const MORE_MS_FOR_EACH = 0.1
/** For each grant. The rest of the room is for follow-ups, so that a call that has got its answer can give its result. */
const MOST_LETTERS = 100
const MOST_WITH_FOLLOW_UPS = 200

export class MailboxFull extends ToolError {
  constructor() {
    super('unavailable', 'This connection has too many answers under way, so this one was not passed on. Try later.')
  }
}

/** The place of one letter, and the key that it is encrypted with. Postgres never gets the key. */
export interface Address {
  readonly id: string
  readonly grantId: string
  readonly key: string
}

export function newAddress(grantId: string): Address {
  return { id: randomUUID(), grantId, key: randomBytes(32).toString('base64url') }
}

const keyOf = ({ key }: Address): Buffer => Buffer.from(key, 'base64url')

/** Letters between replicas, left in Postgres. Each is taken once, and one that nobody takes expires. */
export class Mailbox {
  readonly #expected = new Map<string, (sealed: string) => Promise<void>>()
  #isLooking = false

  constructor(private readonly core: Pick<Core, 'db' | 'log' | 'now'>) {}

  /** It throws {@link MailboxFull} if the grant has no room left. */
  leave(address: Address, letter: object): Promise<void> {
    return this.#leave(address, letter, MOST_LETTERS)
  }

  /** Leaves the reply to a letter, or its cancellation. */
  followUp(address: Address, letter: object): Promise<void> {
    return this.#leave(address, letter, MOST_WITH_FOLLOW_UPS)
  }

  async #leave(address: Address, letter: object, most: number): Promise<void> {
    const sealed = await new CompactEncrypt(Buffer.from(writeJson(letter)))
      .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
      .encrypt(keyOf(address))
    const { db, now } = this.core
    const { rows } = await sql<{ hadRoom: boolean }>`
      select roomkey.leave_letter(${address.id}, ${address.grantId}, ${sealed}, ${now()}, ${most}) as "hadRoom"
    `.execute(db)
    if (!rows[0]?.hadRoom) throw new MailboxFull()
  }

  /** Removes a letter, and gives whether it was still there. */
  async takeBack({ id }: Address): Promise<boolean> {
    return (await this.#take([id])).length > 0
  }

  /** Calls `read` with the letter that comes. The function that it gives stops the looking, but not a look under way. */
  expect<Letter>(address: Address, read: (letter: Letter) => unknown): () => void {
    this.#expected.set(address.id, async (sealed) => {
      const { plaintext } = await compactDecrypt(sealed, keyOf(address))
      await read(readJson(Buffer.from(plaintext).toString()) as Letter)
    })
    if (!this.#isLooking) void this.#keepLooking()
    return () => void this.#expected.delete(address.id)
  }

  readonly warn = (error: unknown): void =>
    this.core.log.warn({ why: detailOf(error) }, 'An upstream’s question could not be passed between replicas.')

  async #keepLooking(): Promise<void> {
    this.#isLooking = true
    while (this.#expected.size > 0) {
      await setTimeout(LOOK_EVERY_MS + this.#expected.size * MORE_MS_FOR_EACH, undefined, { ref: false })
      const readers = new Map(this.#expected)
      // An outage of Postgres is logged by every request that meets it.
      const letters = readers.size > 0 ? await this.#take([...readers.keys()]).catch(() => []) : []
      for (const { id, sealed } of letters) {
        this.#expected.delete(id)
        readers.get(id)?.(sealed).catch(this.warn)
      }
    }
    this.#isLooking = false
  }

  async #take(ids: readonly string[]): Promise<{ id: string; sealed: string }[]> {
    const { rows } = await sql<{ id: string; sealed: string }>`
      select id, sealed from unnest(${ids}::uuid[]) id, roomkey.take_answer(id) sealed where sealed is not null
    `.execute(this.core.db)
    return rows
  }
}
