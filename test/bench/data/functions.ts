import { json } from 'node:stream/consumers'
import { serve } from '../../kit/http.js'
import type { Project, Stack } from '../../kit/index.js'
import type { Bench } from '../scenario.js'

const inputSchema = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] }

/** Publishes `echo`, and gives its endpoint's URL. Unlike the kit's endpoint, this one keeps no delivery. */
export async function publishEcho(bench: Bench, stack: Stack, project: Project): Promise<string> {
  const url = await serve(bench, async (request, response) => {
    const { input } = (await json(request)) as { input: object }
    response.setHeader('content-type', 'application/json').end(JSON.stringify(input))
  })
  await stack.put(`${project.path}/functions/echo`, {
    description: 'Gives its input back.',
    url,
    inputSchema,
    published: true,
  })
  return url
}
