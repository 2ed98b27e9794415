// apps/mcp with a tool that takes its time, and one that overloads the process for a few seconds.
import { setTimeout as sleep } from 'node:timers/promises'
import { startMcp } from '@roomkey/mcp'
import { defineTool } from '@roomkey/tools'

async function nap() {
  console.log('napping')
  return sleep(2500, { rested: true })
}

function jam(turns: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 550)
  if (turns > 1) setImmediate(jam, turns - 1)
}

await startMcp({
  definedTools: [
    defineTool({ name: 'nap', description: 'Waits.', scope: 'project:read', run: nap }),
    defineTool({
      name: 'jam',
      description: 'Blocks.',
      scope: 'project:read',
      run: () => ({ began: Boolean(setImmediate(jam, 5)) }),
    }),
  ],
})
