import { digest } from '@roomkey/db'
import { webhookSecret } from '@roomkey/http'

/** An endpoint's Standard Webhooks secret. One endpoint cannot sign for another; the URL's query makes no difference. */
export function endpointSecret(outboundSecret: string, url: string): string {
  const { origin, pathname } = new URL(url)
  return webhookSecret(outboundSecret, `function ${digest(origin + pathname)}`)
}
