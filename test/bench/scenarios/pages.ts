import { race } from '../compare.js'
import type { Scenario } from '../scenario.js'
import { startRoomkey } from '../servers.js'
import { wrk } from '../wrk.js'

const EACH = 20

export default {
  description: `Pages and the admin API, for an owner with ${EACH} projects and ${EACH} connections to one of them.`,
  async run(bench) {
    const { stack, client } = await startRoomkey(bench)
    const owner = await stack.account()
    const [project] = await Promise.all(Array.from({ length: EACH }, () => stack.project({ owner })))
    let grantId = ''
    for (let made = 0; made < EACH; made++) {
      grantId = (await stack.connect({ account: owner, resource: project.view, client })).grantId
    }
    const consent = (await stack.flow(project.view)).authorizeUrl().slice(stack.url.length)
    await stack.sql('analyze')

    const cookie = `Cookie: ${await stack.browser(owner).cookies.getCookieString(stack.url)}`
    const admin = `Authorization: Bearer ${stack.adminToken}`
    const search = `kind=${project.kind}&project=${project.id}`
    const requests = {
      pageProjects: [project.title, '/', cookie],
      pagePanel: [grantId, project.path, cookie],
      pageConnections: [grantId, '/connections', cookie],
      pageActivity: ['Became an owner', `${project.path}/activity`, cookie],
      pageConsent: [project.title, consent, cookie],
      adminSetup: [project.view, `/admin/v1${project.path}/setup`, admin],
      adminConnections: [grantId, `/admin/v1/connections?${search}`, admin],
      adminAudit: [grantId, `/admin/v1/audit?${search}`, admin],
    }
    const contenders = Object.entries(requests).map(([name, input]) => ({
      name,
      measure: () => wrk(bench, stack.auth.url, 'get', input),
    }))
    const results = await race(bench, 'Pages and admin API', contenders)
    return Object.fromEntries(contenders.map(({ name }, index) => [name, Math.round(results[index].perSecond)]))
  },
} satisfies Scenario
