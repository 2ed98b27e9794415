import { isSecure } from '@roomkey/settings'
import { z } from 'zod'

function isImageSource(text: string): boolean {
  const url = URL.parse(text)
  if (!url) return /^\/(?![/\\])\S+$/.test(text)
  // The host goes into the Content-Security-Policy header, where other characters have a meaning.
  return text.startsWith('data:image/') || (isSecure(url) && /^[\w.:-]+$/.test(url.host))
}

export const brandingSchema = z
  .strictObject({
    name: z.string().trim().min(1).max(60).default('Roomkey').describe('The product’s name, on every page.'),
    logo: z
      .string()
      .trim()
      .refine(isImageSource, 'give an https URL, a path such as /logo.svg, or a data:image URL')
      .optional()
      .describe('An image for the header and the tab: an https URL, a path on the public origin, or a `data:` URL.'),
    color: z
      .string({ error: 'put the colour in quotes, as "#3451d1": in YAML a bare # starts a comment' })
      .trim()
      .toLowerCase()
      .regex(/^#?([0-9a-f]{3}){1,2}$/, 'give a hex colour such as "#3451d1"')
      .overwrite((text) => `#${text.replace('#', '').replace(/^(.)(.)(.)$/, '$1$1$2$2$3$3')}`)
      .default('#3451d1')
      .describe('The brand’s colour, in hex. Text is shaded from it until it is readable.'),
  })
  .prefault({})
export type Branding = z.output<typeof brandingSchema>
