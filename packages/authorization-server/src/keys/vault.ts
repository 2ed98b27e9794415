import type { Db } from '@roomkey/db'
import { deriveKey, SettingsError } from '@roomkey/settings'
import { CompactEncrypt, compactDecrypt } from 'jose'
import type { KeysSettings } from './settings.js'

/**
 * Values that are kept encrypted in Postgres. While the secret is being changed each has a copy under either one, so
 * replicas that have only the old secret, or only the new, work beside those that have both.
 */
export interface Vault {
  read(db: Db, name: string): Promise<string | undefined>
  write(db: Db, name: string, value: string): Promise<void>
  /** Leaves each value with one copy for each of this process's secrets, and no other. */
  reseal(db: Db): Promise<void>
}

/** Each value has a key of its own, so one row's ciphertext is useless in another. */
const keyFor = (secret: string, name: string): Buffer => deriveKey(secret, `sealed ${name}`)

function seal(secret: string, name: string, value: string): Promise<string> {
  return new CompactEncrypt(Buffer.from(value))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyFor(secret, name))
}

function unseal(secret: string, name: string, copies: readonly string[]): Promise<string | undefined> {
  return Promise.any(copies.map((copy) => compactDecrypt(copy, keyFor(secret, name)))).then(
    ({ plaintext }) => Buffer.from(plaintext).toString(),
    () => undefined,
  )
}

export function openVault({ secret, previousSecret = secret }: KeysSettings): Vault {
  const secrets = [...new Set([secret, previousSecret])]

  async function open(name: string, sealed: string): Promise<{ value: string; current: boolean }> {
    const copies = sealed.split(' ')
    const values = await Promise.all(secrets.map((secret) => unseal(secret, name, copies)))
    const value = values.find(Boolean)
    if (value) return { value, current: copies.length === secrets.length && values.every(Boolean) }
    throw new SettingsError(
      'ROOMKEY_SECRET: this is not the secret that the keys in this database are encrypted under. ' +
        'To change it, give the old one as ROOMKEY_PREVIOUS_SECRET.',
    )
  }

  const vault: Vault = {
    async read(db, name) {
      const row = await db.selectFrom('sealedSecrets').select('sealed').where('name', '=', name).executeTakeFirst()
      return row && (await open(name, row.sealed)).value
    },

    async write(db, name, value) {
      const sealed = (await Promise.all(secrets.map((secret) => seal(secret, name, value)))).join(' ')
      await db
        .insertInto('sealedSecrets')
        .values({ name, sealed })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ sealed }))
        .execute()
    },

    async reseal(db) {
      for (const { name, sealed } of await db.selectFrom('sealedSecrets').selectAll().execute()) {
        const { value, current } = await open(name, sealed)
        if (!current) await vault.write(db, name, value)
      }
    },
  }
  return vault
}
