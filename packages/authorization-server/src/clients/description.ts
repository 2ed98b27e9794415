import { displayText } from '@roomkey/web'
import { z } from 'zod'

/**
 * What a client says of itself, at `/register` or in its document. Real ones send unknown, empty and mistyped fields,
 * so only `redirect_uris` has to be right.
 */
export const descriptionSchema = z.object({
  redirect_uris: z.array(z.string().trim()).min(1).max(20),
  client_name: z
    .string()
    .catch('')
    .transform((name) => displayText(name, 80) || null),
})
