/**
 * Whether a client's id is the URL of its metadata document: https with a path, and no credentials, fragment or dot
 * segment. The URL must be its own canonical form.
 */
export function isDocumentUrl(id: string): boolean {
  const url = /^https:\/\/[!-~]{1,500}$/.test(id) ? URL.parse(id) : null
  return url !== null && url.pathname !== '/' && id === url.origin + url.pathname + url.search
}
