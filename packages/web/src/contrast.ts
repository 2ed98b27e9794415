const channelsOf = (colour: string): number[] => [...Buffer.from(colour.slice(1), 'hex')]

/** WCAG 2.2, "relative luminance". */
function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
  return Math.max(ratio, 1 / ratio)
}

/** Black or white, whichever stands out more. One of them always passes WCAG's 4.5. */
export function inkOn(background: string): string {
  return contrast('#ffffff', background) >= contrast('#000000', background) ? '#ffffff' : '#000000'
}

export function mix(colour: string, other: string, share: number): string {
  const target = channelsOf(other)
  const mixed = channelsOf(colour).map((channel, index) => channel + ((target[index] ?? 0) - channel) * share)
  return `#${Buffer.from(mixed.map(Math.round)).toString('hex')}`
}

/** The nearest shade of a colour that is readable as text on this background. */
export function readableOn(background: string, colour: string): string {
  const ink = inkOn(background)
  const shades = Array.from({ length: 20 }, (_, step) => mix(colour, ink, step / 20))
  return shades.find((shade) => contrast(shade, background) >= 5) ?? ink
}
