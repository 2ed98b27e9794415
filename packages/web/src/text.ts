/** Makes another party's text fit to show: no control or direction characters, and no more than `limit` letters. */
export function displayText(text: string, limit = 120): string {
  const plain = text
    .slice(0, limit * 8)
    .toWellFormed()
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')
    .trim()
  const letters = [...plain]
  return letters.length > limit ? `${letters.slice(0, limit - 1).join('')}…` : plain
}

/** What pages call a person. */
export function nameOf({ name, email, id }: { name: string; email: string | null; id: string }): string {
  return displayText(name) || displayText(email ?? id)
}
