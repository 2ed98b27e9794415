const [SCALAR, CONTAINER] = [24, 96]
/** V8 gives an object with a key such as "34" an array that is long enough for that index. */
const INDEXED = 600

/** About how many bytes of heap parsed JSON takes, its text aside. It is infinite if that nests deeper than `levels`. */
export function weightOf(value: unknown, levels: number): number {
  if (typeof value !== 'object' || value === null) return SCALAR
  if (levels === 0) return Infinity
  let weight = CONTAINER
  if (Array.isArray(value)) {
    for (const item of value) weight += weightOf(item, levels - 1)
    return weight
  }
  const keys = Object.keys(value)
  for (const key of keys) weight += weightOf(value[key as never], levels - 1)
  // Such keys come first.
  return /^\d/.test(keys[0] ?? '') ? weight + INDEXED : weight
}

export function nestsDeeper(value: unknown, levels: number): boolean {
  return weightOf(value, levels) === Infinity
}
