/** Draws docs/images from a real stack: `pnpm build && pnpm exec tsx test/browser/screenshots.ts`. */
import { launchChromium, startStack } from '../kit/index.js'
import { openTab } from '../kit/tab.js'

const teardowns: (() => unknown)[] = []
const run = { teardown: (step: () => unknown) => void teardowns.push(step) }

try {
  const stack = await startStack(run, { config: { connections: { account: true } } })
  const chromium = await launchChromium(run)
  const owner = await stack.account({ id: 'owner', name: 'Demo owner' })
  const project = await stack.project({ id: 'spring-launch', title: 'Spring launch', owner })
  const client = await stack.register({
    client_name: 'Demo client',
    redirect_uris: ['https://client.example/callback'],
  })
  const tab = await openTab(run, { chromium, stack }, owner, { viewport: { width: 648, height: 600 } })

  await tab.goto((await stack.flow(project.view, client)).authorizeUrl())
  await tab.screenshot({ path: 'docs/images/consent.png', fullPage: true })

  await tab.setViewportSize({ width: 1000, height: 1200 })
  await tab.goto(project.path)
  await tab.getByText('Claude Code', { exact: true }).click()
  const card = await tab.locator('.card').first().boundingBox()
  const clip = { x: 0, y: 0, width: 1000, height: Number(card?.y) + Number(card?.height) + 20 }
  await tab.screenshot({ path: 'docs/images/panel.png', clip })
} finally {
  for (const step of teardowns.reverse()) await step()
}
