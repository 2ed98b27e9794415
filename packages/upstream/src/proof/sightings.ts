import type { Arguments } from '../backends/backend.js'
import type { Heard, Side } from './sides.js'

/** How many characters before a word stand for its place: enough to tell `"title":"` from `"query":"`. */
const LEAD = 6

/** What stands before each occurrence of a word, without the digits and escapes that differ from call to call. */
export function leadsOf(text: string, word: string): string[] {
  const parts = text.toLowerCase().split(word.toLowerCase())
  return parts.slice(0, -1).map((before) => before.replace(/[\d\\]/g, '').slice(-LEAD))
}

/**
 * How often a reply shows a project's marker. If the probe itself holds the marker, the reply may only repeat it. So a
 * decoy is sent in its place, and whatever repeats that does not count.
 */
export async function sightings(
  ask: (probe: Arguments) => Promise<Heard>,
  probe: Arguments,
  { marker }: Side,
): Promise<number> {
  const leads = leadsOf((await ask(probe)).text, marker)
  const decoy = marker.replace(/[a-z]/g, 'q').replace(/[A-Z]/g, 'Q').replace(/\d/g, '7')
  const [sent, twin] = [JSON.stringify(probe), JSON.stringify(probe).replace(new RegExp(marker, 'gi'), decoy)]
  if (leads.length === 0 || twin === sent) return leads.length
  for (const echo of leadsOf((await ask(JSON.parse(twin))).text, decoy)) {
    if (leads.includes(echo)) leads.splice(leads.indexOf(echo), 1)
  }
  return leads.length
}
