export const PAGE_BYTES = 64 * 1024

/** How many of the entries, by their sizes, go into one reply: always the first, and never more than `limit`. */
export function howManyFit(sizes: readonly number[], limit: number): number {
  let bytes = 0
  const over = sizes.findIndex((size, index) => {
    bytes += size
    return index === limit || (index > 0 && bytes > PAGE_BYTES)
  })
  return over < 0 ? limit : over
}
