const ID_WORDS = /^(id|uid|uuid|guid|gid|pk|identifier|key|slug|number|index|handle|sha)s?$/

/** The words of a name in any style: `workItemIDs`, `work_item_ids`. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase())
}

/** Whether a field's name says that it names a record. */
export const isIdName = (name: string): boolean => ID_WORDS.test(wordsOf(name).at(-1) ?? '') || /^id[_A-Z]/.test(name)

/** `space`, `SpaceId` and `space_key` are all `space`. */
export function stemOf(name: string): string {
  const words = wordsOf(name)
  return (words.length > 1 && isIdName(words.at(-1) ?? '') ? words.slice(0, -1) : words).join('_')
}

/** `params.project_id` gives `project_id`. */
export const lastStep = (path: string): string => path.slice(path.lastIndexOf('.') + 1)
