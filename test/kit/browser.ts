import { CookieJar } from 'tough-cookie'
import { encode, type Fields, type Sending, send } from './http.js'
import { Page } from './page.js'

export interface Credentials {
  email: string
  password: string
}

/** What a person does at consent. Whatever is left out stays as the page offers it. */
export interface Choices {
  /** The boxes to leave ticked, `offline_access` among them. */
  scopes?: readonly string[]
  /** These two are the first step of a workspace or setup consent. */
  workspace?: string
  mode?: 'test' | 'live'
  integrations?: readonly string[]
  /** Any other fields, sent at both steps. */
  fields?: Fields
}

/** A browser without JavaScript. It keeps cookies, and stops at a redirect that leaves its origins. */
export class Browser {
  readonly cookies = new CookieJar()
  readonly origins: string[]
  page!: Page

  constructor(origin: string, ...others: string[]) {
    this.origins = [origin, ...others]
  }

  async open(address: string, sending: Sending = {}): Promise<Page> {
    const url = new URL(address, this.origins[0]).href
    const cookie = (await this.cookies.getCookieString(url)) || undefined
    const reply = await send(url, { ...sending, headers: { accept: 'text/html', cookie, ...sending.headers } })
    for (const line of [reply.headers['set-cookie'] ?? []].flat()) await this.cookies.setCookie(line, url)

    const next = reply.headers.location && new URL(reply.headers.location, url)
    if (next && this.origins.includes(next.origin)) return this.open(next.href)
    this.page = new Page(url, reply)
    return this.page
  }

  /** Opens a page, and signs in if it asks for that. */
  async openAs(account: Credentials, address: string): Promise<Page> {
    const page = await this.open(address)
    return page.has('[name=email]') && page.has('[name=password]') ? this.signIn(account) : page
  }

  /** Follows the link with this text. */
  follow(text: string): Promise<Page> {
    const link = this.page.dom.querySelectorAll('a[href]').find((link) => link.text.includes(text))
    if (!link) throw new Error(`No link "${text}" at ${this.page.url}: ${this.page.text}`)
    return this.open(new URL(String(link.getAttribute('href')), this.page.url).href)
  }

  /** Sends the form that holds the selected element: its hidden and ticked fields, with `changes` on top. */
  submit(selector: string, changes: Fields = {}, page = this.page): Promise<Page> {
    const { method, action, fields } = page.form(selector)
    const form = { ...fields, ...changes }
    if (method === 'GET') return this.open(Object.assign(new URL(action), { search: encode(form) }).href)
    return this.open(action, { form, headers: { origin: new URL(page.url).origin, 'sec-fetch-site': 'same-origin' } })
  }

  /** Presses the first button with this text. */
  press(text: string, changes: Fields = {}): Promise<Page> {
    const button = this.page.dom.querySelectorAll('button').find((button) => button.text.includes(text))
    if (!button) throw new Error(`No button "${text}" at ${this.page.url}: ${this.page.text}`)
    const { name, value = '' } = button.attributes
    button.setAttribute('data-pressed', text)
    return this.submit(`[data-pressed="${text}"]`, { ...(name && { [name]: value }), ...changes })
  }

  signIn({ email, password }: Credentials): Promise<Page> {
    return this.submit('[name=password]', { email, password })
  }

  /** The first step of a workspace or setup consent. */
  review(fields: Fields): Promise<Page> {
    return this.submit('[name=decision]', { ...fields, decision: 'review' })
  }

  async approve({ scopes, workspace, mode, integrations, fields }: Choices = {}): Promise<Page> {
    if (workspace) await this.review({ workspace, ...(mode && { mode }), ...fields })
    const ticked = { ...(scopes && { scope: scopes }), ...(integrations && { integration: integrations }) }
    return this.submit('[name=decision][value=approve]', { ...ticked, ...fields, decision: 'approve' })
  }

  deny(): Promise<Page> {
    return this.submit('[name=decision][value=deny]', { decision: 'deny' })
  }

  /** Approves, and insists on a code. Gives the query that the client's callback receives. */
  async grant(choices?: Choices): Promise<Record<string, string>> {
    const page = await this.approve(choices)
    if (!page.callback.code) throw new Error(`No code (${page.status} ${page.headers.location ?? ''}): ${page.text}`)
    return page.callback
  }

  /** All that a person does with an authorization URL. */
  async consent(account: Credentials, address: string, choices?: Choices): Promise<Record<string, string>> {
    await this.openAs(account, address)
    return this.grant(choices)
  }
}
