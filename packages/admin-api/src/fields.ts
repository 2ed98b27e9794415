import { ID_PATTERN } from '@roomkey/resource'
import { z } from 'zod'

export const idSchema = z.string().regex(ID_PATTERN, 'give 1 to 200 of A-Z, a-z, 0-9, _ and -')
export const nameSchema = z.string().trim().min(1).max(500)
export const attributesSchema = z.record(z.string().max(200), z.string().max(4000))
export const flagSchema = z.stringbool({ error: 'give true or false' }).meta({ type: 'boolean' })
