import { z } from 'zod'

export const brandingSchema = z
  .strictObject({
    name: z.string().trim().min(1).default('Roomkey').describe('The product’s name, on every page.'),
  })
  .prefault({})
export type Branding = z.output<typeof brandingSchema>
