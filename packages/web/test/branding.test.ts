import fc from 'fast-check'
import t from 'tap'
import { holds } from '../../../test/kit/properties.js'
import { brandingSchema } from '../src/branding.js'
import { contrast } from '../src/contrast.js'
import { palette } from '../src/theme.js'

const colour = fc.uint8Array({ minLength: 3, maxLength: 3 }).map((bytes) => `#${Buffer.from(bytes).toString('hex')}`)

t.test('contrast gives WCAG’s figures', async (t) => {
  t.equal(contrast('#000000', '#ffffff'), 21)
  t.equal(contrast('#ffffff', '#767676').toFixed(2), '4.54')
})

holds(
  'whatever the brand’s colour, text is readable on every surface',
  fc.property(fc.oneof(colour, fc.constantFrom('#000000', '#ffffff', '#777777', '#ffff00')), (brand) =>
    [palette('light', brand), palette('dark', brand)].every(
      (colours) =>
        contrast(colours['on-brand'], brand) >= 4.5 &&
        ['page', 'card', 'well', 'tint'].every((surface) =>
          ['text', 'muted', 'accent'].every((ink) => contrast(colours[ink], colours[surface]) >= 4.5),
        ),
    ),
  ),
)

t.test('a colour is read in any spelling of hex, and anything else is refused with the fix', async (t) => {
  for (const color of ['#FFAA00', ' ffaa00 ', '#fa0']) t.equal(brandingSchema.parse({ color }).color, '#ffaa00')
  t.match(brandingSchema.safeParse({ color: 'red; } body { display: none' }).error?.message, 'give a hex colour')
  t.match(brandingSchema.safeParse({ color: null }).error?.message, 'put the colour in quotes')
})

t.test('a logo is an https URL, a path or an inline image', async (t) => {
  const accepted = (logo: string) => brandingSchema.safeParse({ logo }).success
  t.ok(['https://cdn.example.com/logo.svg', '/logo.png', 'data:image/png;base64,AAAA'].every(accepted))
  const others = ['http://cdn.example.com/a.png', '//cdn.example.com/a.png', 'https://a;b.example/a', 'logo.png']
  t.strictSame([...others, 'javascript:1', 'data:text/html,a'].filter(accepted), [])
})
