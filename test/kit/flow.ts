import { hash, randomBytes } from 'node:crypto'
import { encode, type Fields, type Reply, send } from './http.js'

/** Nothing listens here: the kit's browser stops at the redirect. */
export const REDIRECT_URI = 'http://127.0.0.1:53682/callback'

/** A reply of `/register`. */
export interface RegisteredClient {
  client_id: string
  client_secret?: string
  redirect_uris: string[]
}

/** One client's code flow, a step at a time. At each step `changes` replace what an honest client sends. */
export class Flow {
  readonly verifier = randomBytes(32).toString('base64url')
  readonly state = randomBytes(8).toString('base64url')

  constructor(
    readonly origin: string,
    readonly client: RegisteredClient,
    readonly resource: string,
  ) {}

  authorizeUrl(changes: Fields = {}): string {
    return `${this.origin}/authorize?${encode({
      response_type: 'code',
      client_id: this.client.client_id,
      redirect_uri: this.client.redirect_uris[0],
      code_challenge: hash('sha256', this.verifier, 'base64url'),
      code_challenge_method: 'S256',
      state: this.state,
      resource: this.resource,
      ...changes,
    })}`
  }

  exchange(code: string | undefined, changes: Fields = {}): Promise<Reply> {
    const proof = { code, code_verifier: this.verifier, redirect_uri: this.client.redirect_uris[0] }
    return this.#post('/token', { grant_type: 'authorization_code', ...proof, resource: this.resource, ...changes })
  }

  refresh(refresh_token: string | undefined, changes: Fields = {}): Promise<Reply> {
    return this.#post('/token', { grant_type: 'refresh_token', refresh_token, resource: this.resource, ...changes })
  }

  revoke(token: string | undefined, changes: Fields = {}): Promise<Reply> {
    return this.#post('/revoke', { token, ...changes })
  }

  #post(path: string, fields: Fields): Promise<Reply> {
    const { client_id, client_secret } = this.client
    return send(this.origin + path, { form: { client_id, client_secret, ...fields } })
  }
}
