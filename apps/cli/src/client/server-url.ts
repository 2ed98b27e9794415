import { isSecure } from '@roomkey/settings'
import { InvalidArgumentError } from 'commander'

/** Reads a command's URL argument. */
export function parseServerUrl(text: string): URL {
  const url = URL.parse(text.trim())
  if (!url || !isSecure(url)) throw new InvalidArgumentError('Give an https:// URL, or an http:// one on this machine.')
  return url
}
