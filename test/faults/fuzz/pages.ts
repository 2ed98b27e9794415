import type { Page } from '../../kit/index.js'
import type { Draft, Target } from './draft.js'
import { partsOf } from './targets.js'
import type { Setting, World } from './world.js'

const SIGNING = /^\/sign-(in|out)/

/** What a browser sends for each button of a page, with every box ticked and every text field filled. */
function submissions(page: Page, cookie: string, { known }: World): Draft[] {
  return page.dom.querySelectorAll('form button:not([type=button])').map((button, index) => {
    button.setAttribute('data-button', String(index))
    const { method, action, fields } = page.form(`[data-button="${index}"]`)
    for (const input of button.closest('form')?.querySelectorAll('input[name]:not([type=hidden])') ?? []) {
      const { name = '', value, type } = input.attributes
      if (!fields[name]?.[0])
        fields[name] = value || (type === 'checkbox' ? 'on' : String((known[name] ?? ['text'])[0]))
    }
    const { name, value } = button.attributes
    const single = Object.entries(fields).map(([name, values]) => [name, values?.length === 1 ? values[0] : values])
    const sent = { ...Object.fromEntries(single), ...(name && { [name]: value }) }
    const headers = { cookie, origin: new URL(page.url).origin, 'sec-fetch-site': 'same-origin' }
    return { ...partsOf(action), method, headers, ...(method === 'GET' ? { query: sent } : { form: sent }) }
  })
}

/** Every page that a route serves, every step of consent, and every form and filter on them. */
export async function pageTargets({ stack }: Setting, world: World, routes: string[]): Promise<Target[]> {
  const { browser, cookie, account, client } = world
  const pages: Page[] = []
  for (const route of routes.filter((route) => /^GET \/(?!admin\/|api\/|\.well-known|authorize|sign-in)/.test(route))) {
    pages.push(await browser.open(world.fill(route.slice(4))))
  }
  for (const consent of Object.values(world.consents)) {
    pages.push((await stack.openConsent({ account, client, resource: consent.resource })).page)
    if ('workspace' in consent)
      pages.push(await browser.review({ workspace: world.id, mode: 'test', environment: world.id }))
  }

  pages.push(await browser.open((await world.startDevice()).verification_uri_complete))

  const drafts = pages.flatMap((page): Draft[] => [
    ...[
      page.url,
      ...page.dom.querySelectorAll('a[href*="?"]').map((link) => new URL(link.attrs.href ?? '', page.url).href),
    ]
      .filter((address) => address.startsWith(stack.url))
      .map((address) => ({ method: 'GET', ...partsOf(address), headers: { cookie } })),
    ...submissions(page, cookie, world),
  ])
  const nameOf = ({ method, path, query = {}, form = {} }: Draft) =>
    [method, path.replace(/[^/]*\d[^/]*/g, '*'), ...Object.keys({ ...query, ...form }), form.decision].join(' ').trim()
  const ends = ({ path, form }: Draft) => Number(/revoke|remove/.test(path + JSON.stringify(form)))
  const distinct = new Map(
    drafts
      .filter(({ path }) => !SIGNING.test(path))
      .sort((one, other) => ends(one) - ends(other))
      .map((draft) => [nameOf(draft), draft]),
  )

  /** In a browser of its own, since it changes who is signed in. */
  async function signing(path: string): Promise<Draft> {
    const own = stack.browser()
    const page = await (path === '/sign-out' ? own.openAs(account, '/connections') : own.open('/connections'))
    const all = submissions(page, await own.cookies.getCookieString(stack.url), world)
    const draft = all.find((draft) => draft.path === path) as Draft
    return path === '/sign-in' ? { ...draft, form: { ...draft.form, ...world.guestCredentials } } : draft
  }

  return [
    ...['/sign-in', '/sign-out'].map((path) => ({ name: path, draft: () => signing(path), costly: true })),
    { name: 'the sign-in page', draft: () => ({ method: 'GET', path: '/sign-in', query: { next: '/connections' } }) },
    ...[...distinct].map(([name, draft]) => ({ name, draft: () => draft })),
  ]
}
