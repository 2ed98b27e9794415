import { z } from 'zod'

/** The eleven tools beside `get_project`, built anew. */
export function otherTools() {
  return Array.from({ length: 11 }, (_, index) => [
    `list_things_${index}`,
    {
      description: 'Lists one sort of thing in the project.',
      inputSchema: z.object({ query: z.string(), cursor: z.string().optional(), limit: z.number().optional() }),
    },
  ])
}
