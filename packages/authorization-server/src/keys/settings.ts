import { secretSchema } from '@roomkey/settings'
import { z } from 'zod'

export const keysSettings = z.object({
  secret: secretSchema.describe('Encrypts the signing keys and signs forms. Only apps/auth holds it.'),
  previousSecret: secretSchema.optional().describe('The old `ROOMKEY_SECRET`, while a new one is rolled out.'),
  keys: z
    .strictObject({
      rotateDays: z.int().min(1).max(3650).default(30).describe('How long each key signs.'),
      publishMinutes: z.int().min(2).max(720).default(60).describe('How long a key is published before it signs.'),
    })
    .prefault({})
    .describe('The keys that sign access tokens.'),
})
export type KeysSettings = z.output<typeof keysSettings>
