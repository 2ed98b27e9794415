import { execFileSync } from 'node:child_process'
import t from 'tap'
import { eventually, launchChromium, needChromium, rpc, serve, startStack, uniqueId } from '../kit/index.js'
import { brokenWords, flaws, openTab, PHONE, pressInterrupted, tabTo, textOf } from '../kit/tab.js'

const logo = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')}`
// Yellow, since as it stands it is unreadable on white.
const config = { branding: { name: 'Acme', logo, color: '#ffdd00' }, connections: { account: true } }
needChromium()
const [stack, chromium] = await Promise.all([startStack(t, { config }), launchChromium(t)])
const world = { stack, chromium }
const callback = `${await serve(t, (_, response) => response.end('Connected.'))}/callback`

t.test('My projects leads to a panel with the URL, a copy button and steps for six clients', async (t) => {
  const project = await stack.project({ id: 'launch', title: 'Spring launch' })
  const another = await stack.project()
  const tab = await openTab(t, world, project.owner, { permissions: ['clipboard-read', 'clipboard-write'] })
  await tab.goto('/')
  t.notMatch(await textOf(tab), another.title)
  t.strictSame(await flaws(tab), [])

  await tab.getByRole('link', { name: 'Use & share Spring launch' }).click()
  await tab.getByRole('button', { name: 'Copy the URL' }).click()
  await tab.getByText('Copied').waitFor()
  t.equal(await tab.evaluate('navigator.clipboard.readText()'), project.view, 'View is the default')

  await tab.getByRole('link', { name: /^Use All of View/ }).click()
  await tab.getByText(project.use, { exact: true }).waitFor()
  const clients = ['Claude', 'Claude Code', 'ChatGPT', 'Cursor', 'VS Code', 'Codex']
  t.strictSame(await tab.locator('summary').allInnerTexts(), clients)
  const link = async (text: string) => new URL(String(await tab.getByText(text).getAttribute('href')))
  const [cursor, code] = [await link('Add to Cursor'), await link('Add to VS Code')]
  t.strictSame(JSON.parse(atob(String(cursor.searchParams.get('config')))), { url: project.use })
  t.match(JSON.parse(decodeURIComponent(code.search.slice(1))), {
    name: /^launch-\w{5}-use$/,
    type: 'http',
    url: project.use,
  })
  t.match(await textOf(tab), /this crew only.*account connection differs/)
  await tab.locator('summary', { hasText: 'Cursor' }).click()
  t.strictSame(await flaws(tab), [])
  t.strictSame(tab.complaints, [])
  t.strictSame(await stack.sql('select id from roomkey.grants where target_id = $1', [project.id]), [])
})

t.test('name, logo and colour come from the settings, in light and in dark', async (t) => {
  const tab = await (await chromium.newContext()).newPage()
  await tab.goto(`${stack.url}/sign-in`)
  const style = (selector: string) =>
    tab.evaluate(`getComputedStyle(document.querySelector('${selector}')).backgroundColor`)
  t.equal(await tab.title(), 'Sign in · Acme')
  t.equal(await tab.evaluate(`document.querySelector('header img').naturalWidth`), 9, 'the CSP lets the logo load')
  t.equal(await style('.primary'), 'rgb(255, 221, 0)')
  const light = await style('body')
  await tab.emulateMedia({ colorScheme: 'dark' })
  t.not(await style('body'), light)
  t.equal(await style('header img'), 'rgb(255, 255, 255)', 'a dark logo stays visible')
  t.strictSame(await flaws(tab), [])
})

t.test('a folder leads to its project, and what cannot be loaded says why', async (t) => {
  const project = await stack.project({ folder: 'teams/spring launch' })
  const legacy = await stack.project({ owner: project.owner, createdAt: null })
  const another = await stack.project()
  const tab = await openTab(t, world, project.owner)
  const visit = async (path: string) => `${(await tab.goto(path))?.status()} ${await textOf(tab)}`

  t.match(await visit(`/projects?folder=${encodeURIComponent('./teams\\spring launch/')}`), project.view)
  t.equal(tab.url(), stack.url + project.path)
  t.match(await visit('/projects?folder=teams/spring launch&access=use'), project.use)
  t.match(await visit(`${project.path}/?access=use`), project.use, 'a final slash is forgiven')
  t.match(await visit(legacy.path), /^409 This crew needs a repair.*An administrator of Acme/)

  const missing = await visit('/projects/work/missing')
  t.match(missing, /^404 This project cannot be loaded.*ask an owner/)
  const hidden = await stack.project({ createdAt: null })
  const paths = [another.path, `${another.path}/activity`, hidden.path, `/projects?folder=${another.folder}`]
  for (const path of [...paths, '/projects/other/x', '/projects/work/a%20b', '/projects?folder=%00']) {
    t.equal(await visit(path), missing, path)
  }
  t.strictSame(await flaws(tab), [])
})

t.test('an unknown address gives a browser a page with a way on, and a program JSON', async (t) => {
  const tab = await openTab(t, world, await stack.account())
  t.equal((await tab.goto('/conections'))?.status(), 404)
  t.match(await textOf(tab), 'There is no page at this address')
  t.strictSame(await flaws(tab), [])
  await tab.getByRole('link', { name: 'My projects' }).click()
  await tab.getByText('No projects yet').waitFor()
  t.match(await stack.send('/conections'), { status: 404, body: { error: 'not_found' } })
  t.equal((await tab.goto('/admin/v1/conections'))?.status(), 401)
})

t.test('without JavaScript, an owner shares, revokes anyone’s connection and unshares', async (t) => {
  const project = await stack.project()
  const person = await stack.account({ name: 'Second account' })
  const tab = await openTab(t, world, project.owner, { javaScriptEnabled: false })
  await tab.goto(project.path)
  t.equal(await tab.getByRole('button', { name: /^Copy/ }).count(), 0, 'no button that would do nothing')
  await tab.getByLabel('Email').fill(person.email.toUpperCase())
  await tab.getByLabel('Role', { exact: true }).selectOption('member')
  await tab.keyboard.press('Enter')
  await tab.getByText('Saved.').waitFor()

  const first = await stack.connect({ account: person, resource: project.use })
  const second = await stack.connect({ account: person, resource: project.view })
  await tab.reload()
  t.match(await textOf(tab, `[data-grant="${first.grantId}"]`), /Second account.*functions:call/)
  await tab.locator(`[data-grant="${first.grantId}"] button`).click()
  await tab.getByText('An owner revoked it.').waitFor()
  t.strictSame([await first.status(), await second.status()], [401, 200])

  await tab.getByRole('button', { name: 'Remove Second account' }).click()
  await tab.getByText('Removed Second account').waitFor()
  t.equal(await second.status(), 401)
  await tab.getByRole('button', { name: 'Remove Test account' }).click()
  await tab.getByRole('button', { name: 'Remove me' }).click()
  t.match(await textOf(tab, '[role=alert]'), 'This crew needs an owner')
})

t.test('an action that a sign-in interrupts is shown as not done, and offered again', async (t) => {
  const project = await stack.project()
  const member = await stack.member(project)
  const connect = async (client_name: string) =>
    stack.connect({ account: member, resource: project.view, client: await stack.register({ client_name }) })
  const [, second] = [await connect('First'), await connect('Second')]
  const tab = await openTab(t, world, project.owner)
  const pressSignedOut = (name: string) => pressInterrupted(stack, tab, project.owner, name)
  await tab.goto(project.path)
  await tab.getByRole('button', { name: 'Revoke First' }).click()
  t.match(await pressSignedOut('Revoke Second'), /^Not revoked.*Second/)
  t.equal(await second.status(), 200)
  t.strictSame(await flaws(tab), [])
  await tab.locator('[role=alert] button').click()
  await tab.getByText('Revoked: Second').waitFor()
  t.equal(await second.status(), 401)

  await tab.setViewportSize(PHONE)
  const guest = await stack.account({ name: 'Guest' })
  await tab.getByLabel('Email').fill(guest.email)
  await tab.getByLabel('Role', { exact: true }).selectOption('member')
  t.match(await pressSignedOut('Share'), `Not shared with ${guest.email}`)
  const stale = tab.url()
  await tab.getByRole('button', { name: 'Share' }).click()
  await tab.getByText(`Guest (${guest.email}) is now a member`).waitFor()
  await tab.goto(stale)
  t.notMatch(await textOf(tab), 'Not shared', 'it has been since')

  await tab.getByLabel('Role of Guest').selectOption('owner')
  t.match(await pressSignedOut('Save the role of Guest'), /^Not saved.*is still a member/)
  await tab.locator('[role=alert] button').click()
  await tab.getByText('is now an owner').waitFor()

  t.match(await pressSignedOut(`Remove Test account (${member.email})`), /^Not removed.*is still a member/)
  await tab.locator('[role=alert] button').dblclick()
  await tab.getByText(`Removed Test account (${member.email})`).waitFor()
})

t.test(
  'on a small phone, sharing takes any email, keeps Use chosen, and asks before an owner steps down',
  async (t) => {
    const project = await stack.project()
    await stack.account({ name: 'Front office', email: 'büro.verwaltung@müller.example' })
    const tab = await openTab(t, world, project.owner, { viewport: { width: 320, height: 640 } })
    await tab.goto(`${project.path}?access=use`)
    t.match(await textOf(tab), 'account connections and personal access tokens also reach it')
    await tab.getByLabel('Email').fill('büro.verwaltung@müller.example')
    await tab.getByLabel('Role', { exact: true }).selectOption('owner')
    await tab.getByRole('button', { name: 'Share' }).click()
    await tab.getByText('is now an owner').waitFor()
    t.ok(await tab.getByText(project.use, { exact: true }).isVisible())
    t.strictSame(await brokenWords(tab), [])

    await tab.getByLabel('Role of Test account').selectOption('viewer')
    await tab.getByRole('button', { name: 'Save the role of Test account' }).click()
    await tab.getByText('Make yourself a viewer').waitFor()
    t.equal((await stack.admin('GET', `${project.path}/members/${project.owner.id}`)).body.role, 'owner')
    t.strictSame(await flaws(tab), [])
    await tab.getByRole('button', { name: 'Make me a viewer' }).click()
    await tab.getByText('You are now a viewer').waitFor()
  },
)

t.test('Connections says what each one is and why it stopped, and the keyboard alone revokes', async (t) => {
  const [kept, lost] = [await stack.project(), await stack.project()]
  const account = kept.owner
  await stack.share(lost, account)
  const stopped = await stack.connect({ account, resource: lost.view })
  await stack.unshare(lost, account)
  const client = await stack.register({ client_name: 'Desk client' })
  const working = await stack.connect({ account, resource: kept.view, client, scopes: ['files:read'] })
  const tab = await openTab(t, world, account)
  const row = ({ grantId }: { grantId: string }) => textOf(tab, `[data-grant="${grantId}"]`)

  await tab.goto('/connections')
  t.match(await row(working), /^Desk client Active .* Scopes files:read Approved \d{4}-.* UTC Last used Never/)
  t.match(await row(working), `${kept.title} · Crew · View ${kept.view}`)
  t.match(await row(stopped), /Stopped Reason The account no longer has access/)
  t.notMatch(await row(stopped), lost.title, 'a title is for members')
  t.strictSame(await flaws(tab), [])

  await working.status()
  await eventually(async () => (await stack.admin('GET', `/connections/${working.grantId}`)).body.lastUsedAt)
  await tab.reload()
  t.match(await row(working), /Last used \d{4}-/)
  await tabTo(tab, 'Revoke Desk client')
  await tab.keyboard.press('Enter')
  await tab.getByText('Its next request will be refused').waitFor()
  t.equal(await working.status(), 401)
})

t.test('a personal access token is shown once, works, and is revoked on Connections', async (t) => {
  const account = await stack.account()
  const tab = await openTab(t, world, account)
  await tab.goto('/connections')
  await tab.getByRole('link', { name: 'New token' }).click()
  await tab.getByLabel('Token name').fill(' ')
  await tab.getByRole('button', { name: 'Create token' }).click()
  await tab.getByText('Give the token a name').waitFor()
  t.equal((await tab.reload())?.request().method(), 'GET', 'Reload does not send a refused form again')
  await tab.getByLabel('Token name').fill('Nightly report')
  await tab.getByLabel('Read its dashboards').uncheck()
  t.match(await pressInterrupted(stack, tab, account, 'Create token'), /^No new token was made/)
  t.notOk(await tab.getByLabel('Read its dashboards').isChecked(), 'nothing is ticked again')
  t.strictSame(await flaws(tab), [])
  await tab.getByRole('button', { name: 'Create token' }).dblclick()
  const token = await tab.getByText(/^rkp_/).innerText()
  await tab.reload()
  t.equal(await tab.getByText(/^rkp_/).innerText(), token, 'a reload makes no second one')
  const status = async () => (await rpc(stack.resources.account, 'tools/list', {}, { token })).status
  t.equal(await status(), 200)
  t.strictSame(await flaws(tab), [])

  await tab.getByRole('link', { name: 'Done' }).click()
  t.match(await textOf(tab, '[data-grant]'), /Nightly report Personal access token Active.*Whole account.*Expires/)
  t.notMatch(await tab.content(), token)
  await tab.getByRole('button', { name: 'Revoke Nightly report' }).click()
  await tab.getByText('Revoked: Nightly report').waitFor()
  t.equal(await status(), 401)
})

t.test('Activity shows a project’s approvals, refusals and changes, to its owners only', async (t) => {
  const project = await stack.project()
  const member = await stack.account({ name: 'Second account' })
  await stack.openConsent({ account: member, resource: project.view })
  await stack.share(project, member)
  await (await stack.openConsent({ account: member, resource: project.view })).browser.deny()
  await (await stack.connect({ account: member, resource: project.use })).revoke()
  await stack.connect({ account: member, resource: (await stack.project({ owner: member })).view })

  const tab = await openTab(t, world, project.owner)
  await tab.goto(`${project.path}/activity`)
  const rows = await tab.locator('tbody tr').allInnerTexts()
  t.strictSame(
    rows.map((row) =>
      row
        .replace(/^.*UTC|\(\S+@example.com\)/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    ),
    [
      'Ended Second account Test client The client signed out.',
      'Approved Second account Test client Approved for the Use URL.',
      'Denied Second account Test client The person chose Deny.',
      'Changed Second account Became a member. By Acme',
      'Refused Second account Test client The account has no access.',
      'Changed Test account Became an owner. By Acme',
    ],
  )
  t.strictSame(await flaws(tab), [])
  t.equal((await stack.browser(member).open(`${project.path}/activity`)).status, 403)
})

t.test('a workspace’s Activity and its connections name the workspace', async (t) => {
  const [owner, workspace] = [await stack.account(), { path: `/workspaces/${uniqueId('workspace')}` }]
  await stack.put(workspace.path, { name: 'Payments' })
  await stack.put(`${workspace.path}/environments/sandbox`, { name: 'Sandbox', mode: 'test' })
  await stack.share(workspace, owner, 'owner')
  const member = await stack.member(workspace)
  const choices = { workspace: workspace.path.split('/')[2], mode: 'test' } as const
  const connection = await stack.connect({ account: member, resource: stack.resources.workspace, ...choices })
  t.match((await stack.browser(member).open('/connections')).text, 'Payments · Workspace · Test')

  const tab = await openTab(t, world, owner)
  await tab.goto(`${workspace.path}/settings/mcp`)
  await tab.locator(`[data-grant="${connection.grantId}"] button`).click()
  await tab.getByRole('link', { name: 'Activity' }).click()
  t.match(await textOf(tab, 'tbody'), /Ended.*An owner revoked it.*Approved/)
  t.strictSame(await flaws(tab), [])
  t.equal((await stack.browser(member).open(`${workspace.path}/activity`)).status, 403)

  await stack.remove(workspace.path)
  t.equal((await tab.reload())?.status(), 404)
  await stack.put(workspace.path, { name: 'Successor' })
  await stack.share(workspace, owner, 'owner')
  await stack.share(workspace, member)
  await connection.status()
  await tab.reload()
  t.notMatch(await textOf(tab), 'Test client', 'a successor starts empty')
  t.notMatch((await stack.browser(member).open('/connections')).text, 'Successor')
  await stack.sql('delete from roomkey.grants where id = $1', [connection.grantId])
  await tab.reload()
  t.notMatch(await textOf(tab, 'tbody'), /Ended|Approved|Refused/, 'also once the old grant is cleaned up')
})

t.test('consent says who, where, what and as whom, and the keyboard alone switches account and approves', async (t) => {
  const project = await stack.project({ title: 'Spring launch' })
  const flow = await stack.flow(project.view, await stack.register({ redirect_uris: [callback] }))
  const tab = await openTab(t, world, await stack.account())
  await tab.goto(flow.authorizeUrl())
  t.match(await textOf(tab), /You cannot connect to this.*ask an owner to share it with you/)
  t.strictSame(await flaws(tab), [])

  await tabTo(tab, 'Switch account')
  await tab.keyboard.press('Enter')
  await tab.getByLabel('Email').pressSequentially(project.owner.email)
  await tab.keyboard.press('Tab')
  await tab.keyboard.type(`${project.owner.password}\n`)
  await tab.getByText('It cannot').waitFor()
  const text = await textOf(tab)
  t.match(text, /Client Test client Unverified.*Crew Spring launch View/)
  t.match(
    text,
    `Signed in as ${project.owner.email} Sends you to ${new URL(callback).host}, a program on this computer`,
  )
  t.match(text, /It can .*search its files.* It cannot See any other crew.* Change or run anything/)
  t.strictSame(await flaws(tab), [])

  await tabTo(tab, 'Read its dashboards')
  await tab.keyboard.press('Space')
  await tabTo(tab, 'Approve')
  await tab.keyboard.press('Enter')
  await tab.waitForURL(`${callback}?*`)
  const { body } = await flow.exchange(String(new URL(tab.url()).searchParams.get('code')))
  t.strictSame(body.scope.split(' ').sort(), ['files:read', 'offline_access', 'project:read'])
  t.strictSame(tab.complaints, [])
})

t.test(
  'a client that names no resource gets a picker, and the account’s consent says how far it reaches',
  async (t) => {
    const project = await stack.project()
    const tab = await openTab(t, world, project.owner)
    await tab.goto((await stack.flow('')).authorizeUrl())
    t.ok(await tab.getByRole('link', { name: `Use ${project.title}` }).isVisible())
    t.strictSame(await flaws(tab), [])
    await tab.getByRole('link', { name: 'Choose My whole account' }).click()
    t.match(await textOf(tab, '.notice'), /every project that you can reach, now or later.*administrator/)
    t.strictSame(await flaws(tab), [])
  },
)

t.test('a client’s odd name and a title in shell syntax harm no page and no command', async (t) => {
  const title = `'; echo one $(echo two) \`echo three\` && "<i id="made">${'W'.repeat(300)}`
  const project = await stack.project({ id: '-odd_ID', title })
  const account = project.owner
  const tab = await openTab(t, world, account)
  async function check(address: string) {
    await tab.goto(address)
    const text = String(await tab.locator('main').textContent())
    t.equal(await tab.locator('#made').count(), 0)
    t.notMatch(text, /[\u202e\p{Cc}]x|W{121}/u)
    t.strictSame(await flaws(tab), [], address)
  }

  const names = ['<img id="made" src=x onerror="alert(1)">', '\u202ex\u0007x\u001bx\nx', 'W'.repeat(10_000)]
  const clients = await Promise.all(names.map((client_name) => stack.register({ client_name })))
  for (const client of clients) {
    await check((await stack.flow(project.view, client)).authorizeUrl())
    await stack.connect({ account, resource: project.view, client })
  }
  for (const path of ['/', '/connections', `${project.path}/activity`, project.path]) await check(path)
  t.match(await textOf(tab), names[0])
  t.strictSame(tab.complaints, [])

  // A real shell reads each command, with functions that print their arguments in place of the clients.
  const commands = await tab.locator('code', { hasText: ' mcp add ' }).allTextContents()
  const script = ['claude() { printf "%s|" "$@"; }', 'codex() { claude "$@"; }', ...commands].join('\n')
  t.equal(
    execFileSync('sh', ['-c', script], { encoding: 'utf8' }).replace(/\|odd-id-[a-z0-9]{5}\|/g, '|NAME|'),
    `mcp|add|--transport|http|NAME|${project.view}|mcp|add|NAME|--url|${project.view}|`,
  )
})
