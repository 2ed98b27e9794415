import type { CallToolResult, Client } from '@modelcontextprotocol/client'
import { z } from 'zod'
import { warn } from '../terminal.js'

const underWay = z.object({ id: z.string(), status: z.enum(['queued', 'running']) })

/**
 * Gives what a call of the `functions` tool comes to, once its run has ended or asks a question. Ending the connection
 * sooner would fail a run that still has to be delivered.
 */
export async function followRun(client: Client, first: CallToolResult): Promise<CallToolResult> {
  const id = underWay.safeParse(first.structuredContent).data?.id
  if (!id) return first
  warn(`Waiting for run ${id}. Ctrl-C gives up.`)
  let result = first
  while (underWay.safeParse(result.structuredContent).success) {
    result = await client.callTool({ name: 'functions', arguments: { action: 'get', id, wait_seconds: 25 } })
  }
  return result
}
