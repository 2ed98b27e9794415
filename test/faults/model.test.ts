import fc from 'fast-check'
import t, { type Test } from 'tap'
import { startProduction } from '../slow/production.js'
import { startStory } from './story.js'

const seed = Number(process.env.MODEL_SEED ?? 1)
const numRuns = Number(process.env.MODEL_RUNS ?? 12)
const patience = 90_000 + numRuns * 5000
t.setTimeout(4 * patience)
const stack = await startProduction(t, 'nginx')

// Most steps concern one person and one project, so that they bear on each other.
const either = fc.constantFrom(0, 0, 0, 1)
const recent = fc.constantFrom(0, 0, 0, 1, 2, 3)
const step = (weight: number, name: string, ...args: fc.Arbitrary<unknown>[]) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...args),
})
const anyStep = fc.oneof(
  step(8, 'approve', either, either, fc.constantFrom('use', 'use', 'view'), fc.constantFrom(true, true, true, false)),
  step(10, 'refresh', recent, fc.constantFrom(0, 0, 1, 1, 2)),
  step(1, 'revoke', recent),
  step(6, 'share', either, either, fc.constantFrom('viewer', 'viewer', 'member', 'owner')),
  step(2, 'unshare', either, either),
  step(3, 'disable', either, fc.constantFrom(false, false, false, true)),
  step(1, 'replace', either),
  step(1, 'move', either),
  // No sum of these comes within two minutes before a deadline, so the real time that a story takes decides nothing.
  step(5, 'passTime', fc.constantFrom(4, 4, 12, 12, 12, 12, 89 * 24 * 60, 91 * 24 * 60)),
)
const serviceStep = fc.oneof(
  step(6, 'sponsor', either, either, fc.constantFrom('use', 'use', 'view')),
  step(14, 'redeem', recent, fc.constantFrom(0, 0, 1, 1, 2)),
  // No overlap ends within two minutes after a sum of the times below.
  step(5, 'replaceSecret', recent, fc.constantFrom(0, 23, 23)),
  step(2, 'revoke', recent),
  step(6, 'share', either, either, fc.constantFrom('viewer', 'viewer', 'member', 'owner')),
  step(2, 'unshare', either, either),
  step(3, 'disable', either, fc.constantFrom(false, false, false, true)),
  step(1, 'replace', either),
  step(4, 'passTime', fc.constantFrom(4, 12, 12, 89 * 24 * 60, 91 * 24 * 60)),
)
const accessLevel = fc.constantFrom('use', 'use', 'view')
const clientList = fc.constantFrom(null, [], ['loopback'], ['claude.ai'], ['claude.ai', 'loopback'])
const tenantStep = fc.oneof(
  step(6, 'approve', either, either, accessLevel, fc.constant(true), fc.constantFrom(undefined, 'claude.ai')),
  step(3, 'sponsor', either, either, accessLevel),
  step(8, 'demand', either, fc.oneof(fc.record({ access: accessLevel }), fc.record({ clients: clientList }))),
  step(2, 'assign', either, fc.constantFrom(0, 0, 1, 2)),
  step(6, 'refresh', recent, fc.constantFrom(0, 0, 1, 2)),
  step(4, 'redeem', recent, fc.constant(0)),
  step(2, 'share', either, either, fc.constantFrom('viewer', 'member')),
  step(1, 'unshare', either, either),
  step(1, 'passTime', fc.constantFrom(4, 12)),
)

const ENDINGS = ['revoked', 'unshared', 'disabled', 'replaced', 'replayed', 'idle']
const OUTCOMES = [
  'consent withheld',
  'refresh rotated',
  'refresh repeated',
  'refresh repeated in grace',
  'request admitted to view',
  'request admitted to use',
  'request followed a move',
  'request narrowed by a demotion',
  'promotion added nothing',
  ...ENDINGS.map((ending) => `refresh refused: ${ending}`),
  ...[...ENDINGS, 'expired'].map((ending) => `request refused to a member: ${ending}`),
]
const SERVICE_OUTCOMES = [
  'service withheld',
  'service issued',
  'service issued in overlap',
  'service wrong secret',
  'request admitted to use',
  'request narrowed by a demotion',
  ...['revoked', 'unshared', 'disabled', 'replaced', 'outlived'].map((ending) => `service refused: ${ending}`),
]
const TENANT_OUTCOMES = [
  'consent withheld',
  'service withheld',
  'refresh refused: barred',
  'service refused: barred',
  'request refused to a member: barred',
  'request admitted after a policy was undone',
  'request narrowed by a policy',
  'request admitted to use',
]

async function tellStories(t: Test, steps: fc.Arbitrary<unknown[]>, outcomes: string[]): Promise<void> {
  const seen: Record<string, number> = {}
  function saw(outcome: string): void {
    seen[outcome] = (seen[outcome] ?? 0) + 1
  }

  const agrees = fc.asyncProperty(steps, async (story) => {
    const take = await startStory(stack, saw)
    for (const step of story) await take(step as any)
  })
  // The limit cuts the shrinking of a failed story short, so that it is still reported.
  const limit = { interruptAfterTimeLimit: patience, markInterruptAsFailure: true }
  await fc.assert(agrees, { seed, numRuns, unbiased: true, includeErrorInReport: true, ...limit })

  t.comment(JSON.stringify(seen))
  for (const outcome of outcomes) t.ok(seen[outcome], `the stories reached "${outcome}"`)
}

t.test('two replicas agree with the reference model after every step of random stories', (t) =>
  tellStories(t, fc.array(anyStep, { maxLength: 70, size: 'max' }), OUTCOMES),
)

t.test('and so they do in random stories of service connections', (t) =>
  tellStories(t, fc.array(serviceStep, { maxLength: 60, size: 'max' }), SERVICE_OUTCOMES),
)

t.test('and in random stories of tenants and their policies', (t) =>
  tellStories(t, fc.array(tenantStep, { maxLength: 40, size: 'max' }), TENANT_OUTCOMES),
)
