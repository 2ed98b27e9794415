/** RFC 6749 §3.3 separates scopes by spaces. Some clients use commas. */
export function scopesIn(parameter: string | null | undefined): string[] {
  return (parameter ?? '').split(/[\s,]+/)
}
