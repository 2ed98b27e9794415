import { isLoopback } from '@roomkey/settings'
import { displayText, Form, type Visitor } from '@roomkey/web'
import type { VNode } from 'preact'
import type { Asker } from '../request.js'

export function clientName({ client }: Asker): string {
  return client.name ?? 'An unnamed client'
}

/** Where the browser will be sent: the one thing about a client that it cannot make up. */
export function destinationOf({ redirectUri }: Asker): string {
  const url = new URL(redirectUri)
  if (!url.protocol.startsWith('http')) return `the app that opens ${url.protocol}//${url.host} links`
  return isLoopback(url) ? `${url.host}, a program on this computer` : url.host
}

export function SignedInAs({ visitor, here }: { visitor: Visitor; here: string }): VNode {
  const { account, formToken, signOutUrl } = visitor
  return (
    <Form token={formToken} action={signOutUrl}>
      <p>
        Signed in as <strong>{displayText(account.name || account.id)}</strong>{' '}
        {account.email && `(${displayText(account.email)})`} <input type="hidden" name="next" value={here} />
        {signOutUrl && <button type="submit">Switch account</button>}
      </p>
    </Form>
  )
}
