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
  const tab = await openTab(run, { chromium, stack }, owner, { viewport: { width: 640, height: 600 } })

  await tab.goto((await stack.flow(project.view, client)).authorizeUrl())
  await tab.screenshot({ path: 'docs/images/consent.png', fullPage: true })

  await stack.connect({ account: owner, resource: project.view, client })
  await tab.setViewportSize({ width: 1000, height: 600 })
  await tab.goto(project.path)
  await tab.getByText('Claude Code', { exact: true }).click()
  const people = await tab.locator('#people').boundingBox()
  const height = Number(people?.y) + Number(await tab.evaluate('scrollY')) - 2
  await tab.screenshot({ path: 'docs/images/panel.png', fullPage: true, clip: { x: 0, y: 0, width: 1000, height } })
} finally {
  for (const step of teardowns.reverse()) await step()
}
