import { inTurns } from './compare.js'
import type { Bench, Measure } from './scenario.js'

export type Size = 'small' | 'large'

/** The features of a survey share most of their code, so each needs little warming of its own. */
const WARM_UP_SECONDS = 0.3

/** Measures each feature on small and on large data. `deploy` gives each size a database of its own. */
export async function survey(bench: Bench, deploy: (size: Size) => Promise<Record<string, Measure>>): Promise<void> {
  const [small, large] = await Promise.all([deploy('small'), deploy('large')])
  const features = Object.keys(small).filter((name) => bench.features?.test(name) ?? true)
  if (features.length === 0) console.log(`  --features matches none of: ${Object.keys(small).join('; ')}`)
  for (const feature of features) {
    const warmUp = feature === features[0] ? 1 : WARM_UP_SECONDS
    const sizes = { small: small[feature], large: large[feature] }
    for await (const { connections, medians } of inTurns(bench, feature, sizes, warmUp)) {
      for (const each of medians) {
        bench.summary.cell(feature, `${each.name}, ${connections}`, each)
        bench.summary.note(`${feature}, ${each.name}`, connections, Math.round(each.perSecond))
      }
    }
  }
}

/** For requests that use something up. `restock` runs before each run, in which each request is sent at most once. */
export function consuming(restock: () => Promise<unknown>, measure: Measure): Measure {
  return (load) => restock().then(() => measure({ ...load, once: true }))
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))
