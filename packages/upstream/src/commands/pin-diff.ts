import { structuredPatch } from 'diff'
import { asYaml } from '../pins/lock.js'
import type { Pin } from '../pins/pin.js'
import type { Review } from '../pins/review.js'

/** A terminal would hide these from the person who reviews a description, and a model would still read them. */
const INVISIBLE = /(?!\n)[\p{Cc}\p{Cf}]/gu

function textOf(pin: Pin | undefined): string {
  return pin ? asYaml(pin).replace(INVISIBLE, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`) : ''
}

/** Why a tool is unfit, or the lines of its pin that would change. */
export function linesOf(review: Review): string[] {
  if (review.state === 'unfit') return [review.why]
  if (review.state === 'pinned') return []
  const { hunks } = structuredPatch('', '', textOf(review.entries[0]?.pin), textOf(review.live))
  return hunks.flatMap(({ lines }, index) => (index > 0 ? [' …', ...lines] : lines))
}
