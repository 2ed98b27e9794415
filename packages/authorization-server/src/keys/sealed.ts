import type { Db } from '@roomkey/db'
import { deriveKey, SettingsError } from '@roomkey/settings'
import { CompactEncrypt, compactDecrypt } from 'jose'

/** Each value has a key of its own, so one row's ciphertext is useless in another. */
const keyFor = (secret: string, name: string): Buffer => deriveKey(secret, `sealed ${name}`)

export async function writeSealed(db: Db, secret: string, name: string, value: string): Promise<void> {
  const sealed = await new CompactEncrypt(Buffer.from(value))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyFor(secret, name))
  await db.insertInto('sealedSecrets').values({ name, sealed }).execute()
}

export async function readSealed(db: Db, secret: string, name: string): Promise<string | undefined> {
  const row = await db.selectFrom('sealedSecrets').select('sealed').where('name', '=', name).executeTakeFirst()
  if (!row) return undefined
  const { plaintext } = await compactDecrypt(row.sealed, keyFor(secret, name)).catch(() => {
    throw new SettingsError(
      'ROOMKEY_SECRET: this is not the secret that the keys in this database are encrypted under.',
    )
  })
  return Buffer.from(plaintext).toString()
}
