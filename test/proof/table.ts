import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { z } from 'zod'

const mutationSchema = z.strictObject({
  guarantee: z.int(),
  rule: z.string(),
  file: z.string(),
  within: z.string().optional(),
  test: z.string(),
  edits: z.array(z.strictObject({ source: z.string(), text: z.string(), becomes: z.string() })).min(1),
})

export type Mutation = z.output<typeof mutationSchema>

export const MUTATIONS = z.array(mutationSchema).parse(parse(readFileSync('test/proof/mutations.yaml', 'utf8')))

/** The sources with the rule taken out, by path. The checkout is only read. */
export function mutatedSources({ edits }: Mutation): Map<string, string> {
  const sources = new Map<string, string>()
  for (const { source, text, becomes } of edits) {
    const parts = (sources.get(source) ?? readFileSync(source, 'utf8')).split(text)
    if (parts.length !== 2) throw new Error(`${source} must hold this once, not ${parts.length - 1} times: ${text}`)
    sources.set(source, parts.join(becomes))
  }
  return sources
}
