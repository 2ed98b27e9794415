import { z } from 'zod'

export const tokensSchema = z
  .strictObject({
    refreshGraceMinutes: z
      .number()
      .min(0)
      .max(60)
      .default(10)
      .describe('How long a replaced refresh token still yields its successor.'),
  })
  .prefault({})
