import { introspectionSecret } from '../../../packages/authorization-server/src/token/introspect.js'
import { type Connection, REDIRECT_URI, REVISIONS, rpcRequest } from '../../kit/index.js'
import { sampleRequests } from '../../kit/sample-requests.js'
import type { Dice } from './dice.js'
import type { Draft, Target } from './draft.js'
import { deskRequests } from './upstream.js'
import { fromSchema } from './values.js'
import { incidentReport, type Setting, type World } from './world.js'

const bearer = (token: string) => ({ authorization: `Bearer ${token}` })

export function partsOf(address: string) {
  const { pathname, searchParams } = new URL(address)
  return { path: pathname, query: Object.fromEntries(searchParams) }
}

export async function oauthTargets({ stack, secrets }: Setting, world: World): Promise<Target[]> {
  const { account, client, project } = world
  const { client_id } = client
  const confidential = await stack.register({ token_endpoint_auth_method: 'client_secret_basic' })
  const basic = { authorization: `Basic ${btoa(`${confidential.client_id}:${confidential.client_secret}`)}` }
  secrets.add(String(confidential.client_secret))
  const { refresh_token } = (await world.connect('project')).tokens
  const spare = (await world.connect('project')).tokens
  const introspecting = introspectionSecret(stack.secrets.ROOMKEY_OUTBOUND_SECRET)
  secrets.add(introspecting)
  const post = (path: string, form: Draft['form'], headers = {}) => ({ method: 'POST', path, form, headers })

  const drafts: Record<string, Target['draft']> = {
    metadata: () => ({ method: 'GET', path: `/.well-known/oauth-protected-resource${partsOf(project.use).path}` }),
    register: (dice) => ({
      method: 'POST',
      path: '/register',
      json: {
        client_name: 'Client',
        redirect_uris: [REDIRECT_URI, 'cursor://app/back'],
        scope: 'project:read',
        token_endpoint_auth_method: dice.pick(['none', 'client_secret_post']),
      },
    }),
    async authorize(dice) {
      const flow = await stack.flow(dice.pick(Object.values(world.consents)).resource, client)
      return {
        method: 'GET',
        ...partsOf(flow.authorizeUrl({ scope: 'offline_access', dpop_jkt: dice.pick([undefined, 'k'.repeat(43)]) })),
        headers: { cookie: world.cookie },
      }
    },
    async exchange() {
      const { flow, code } = await stack.authorize({ account, client, resource: project.view })
      secrets.add(code).add(flow.verifier)
      const proof = { code, code_verifier: flow.verifier, redirect_uri: REDIRECT_URI, resource: flow.resource }
      return post('/token', { grant_type: 'authorization_code', client_id, ...proof })
    },
    refresh: () => post('/token', { grant_type: 'refresh_token', client_id, refresh_token, resource: project.use }),
    service() {
      const { clientId, clientSecret } = world.service
      return post('/token', { grant_type: 'client_credentials', client_id: clientId, client_secret: clientSecret })
    },
    revoke: (dice) => post('/revoke', { client_id, token: dice.pick([spare.access_token, spare.refresh_token]) }),
    introspect() {
      const wanted = { kind: project.kind, id: project.id, scope: 'project:read' }
      return post(
        '/introspect',
        { token: world.connections.project.tokens.access_token, ...wanted },
        bearer(introspecting),
      )
    },
    'revoke with a secret': () => post('/revoke', { token: spare.access_token }, basic),
  }
  return Object.entries(drafts).map(([name, draft]) => ({ name, draft }))
}

/** A tool lists one schema for all its actions. Its refusals tell which fields one action needs, and which it lacks. */
function narrow(schema: any, refusal: string): void {
  for (const [, name] of refusal.matchAll(/(\w+): Invalid input: expected \w+, received undefined/g))
    schema.required.push(name)
  for (const name of refusal.match(/(?<=Unrecognized keys?: )[^;}]*/)?.[0].match(/\w+/g) ?? [])
    delete schema.properties[name]
}

/** Every action of every tool that each type of connection lists, and the protocol's own methods, in both generations. */
export async function mcpTargets({ schemas }: Setting, { id, known, connections, startRun }: World): Promise<Target[]> {
  function message(
    connection: Connection,
    dice: Dice,
    method: string,
    params: object,
    revision = dice.pick(REVISIONS),
  ) {
    const { json, headers } = rpcRequest(method, params, revision)
    const { resource, tokens } = connection
    return { method: 'POST', ...partsOf(resource), json, headers: { ...headers, ...bearer(tokens.access_token) } }
  }

  const targets: Target[] = []
  const { project, workspace } = connections
  for (const [type, connection] of Object.entries(connections)) {
    targets.push({ name: `${type} tools/list`, draft: (dice) => message(connection, dice, 'tools/list', {}) })
    for (const { name, inputSchema } of Object.values(await connection.tools())) {
      if (name === 'sample_question' || name === 'sample_approval') continue
      for (const action of inputSchema.properties?.action?.enum ?? [undefined]) {
        const target = `${type} ${name} ${action ?? ''}`.trim()
        const schema = schemas.get(target) ?? { required: [], ...structuredClone(inputSchema) }
        schemas.set(target, schema)
        function draft(dice: Dice): Draft {
          const args = {
            ...fromSchema(schema, dice, known),
            ...(schema.properties?.wait_seconds && { wait_seconds: 0 }),
            action,
          }
          return message(connection, dice, 'tools/call', { name, arguments: args })
        }
        const usesRun = action === 'stop' || action === 'reply'
        targets.push({
          name: target,
          draft,
          learn: (refusal) => narrow(schema, refusal),
          ...(usesRun && { restore: startRun }),
        })
      }
    }
  }

  const [{ uri }] = (await workspace.rpc('resources/list')).body.result.resources
  const hello = {
    protocolVersion: REVISIONS[0],
    capabilities: { elicitation: {} },
    clientInfo: { name: 'a', version: '1' },
  }
  const methods = [
    [project, 'initialize', hello, '2025-11-25'],
    [project, 'ping', { _meta: { progressToken: 1 } }, '2025-11-25'],
    [project, 'server/discover', {}, '2026-07-28'],
    [workspace, 'resources/list', {}, undefined],
    [workspace, 'resources/templates/list', {}, undefined],
    [workspace, 'resources/read', { uri }, undefined],
  ] as const
  for (const [connection, name, params, revision] of methods) {
    targets.push({ name, draft: (dice) => message(connection, dice, name, params, revision) })
  }
  for (const [name, { method, params, modern }] of Object.entries(await sampleRequests(project))) {
    const revision = modern ? '2026-07-28' : undefined
    targets.push({ name: `sample ${name}`, draft: (dice) => message(project, dice, method, params, revision) })
  }
  const file: [string, object] = ['resources/read', { uri: 'roomkey://files/src/main.ts' }]
  for (const [method, params] of [...deskRequests(id), file]) {
    const name = `${method} ${JSON.stringify(params).replaceAll(id, '')}`
    targets.push({ name, draft: (dice) => message(project, dice, method, params) })
  }
  function answer(dice: Dice): Draft {
    const json = { jsonrpc: '2.0', id: 'a.b.c.d.e', result: { action: 'accept', content: { name: 'Ada' } } }
    return { ...message(project, dice, 'ping', {}, '2025-11-25'), json }
  }
  function cancel(dice: Dice): Draft {
    const draft = message(project, dice, 'notifications/cancelled', { requestId: 7, reason: 'Late' })
    return { ...draft, json: { ...draft.json, id: undefined } }
  }
  return [...targets, { name: 'notifications/cancelled', draft: cancel }, { name: 'a 2025 answer', draft: answer }]
}

/** What a host's long runs and its collectors send. */
export async function reportTargets(world: World): Promise<Target[]> {
  let run = await world.startRun()
  // Tools stop and answer the newest run, which must not be this one.
  await world.startRun()
  async function restore(): Promise<void> {
    run = await world.startRun()
  }
  const report = (method: string, path: string, parts: object) => () => ({
    method,
    path: run.path + path,
    headers: bearer(run.token),
    ...parts,
  })
  const ingest = { method: 'POST', path: '/ingest/v1/incidents', headers: bearer(world.ingest.token) }
  return [
    { name: 'run state', draft: report('GET', '', { query: { wait: '0', until: 'ended' } }) },
    { name: 'run logs', draft: report('POST', '/logs', { json: { lines: ['One', 'Two'] } }) },
    { name: 'run question', draft: report('POST', '/question', { json: { question: 'Go on?' } }) },
    { name: 'run result', draft: report('POST', '/finish', { json: { result: { total: [1, 'a'] } } }), restore },
    { name: 'run error', draft: report('POST', '/finish', { json: { error: 'It broke.' } }), restore },
    { name: 'ingest', draft: () => ({ ...ingest, json: incidentReport(world.id) }) },
  ]
}

/** Every operation of the OpenAPI document: first those that make things, and last those that delete the most. */
export async function adminTargets({ stack }: Setting, { fill, known, furnish }: World): Promise<Target[]> {
  const { paths } = (await stack.admin('GET', '/openapi.json')).body
  const operations = ['PUT', 'POST', 'GET', 'DELETE'].flatMap((method) =>
    Object.keys(paths)
      .filter((route) => paths[route][method.toLowerCase()])
      .sort((one, other) => other.length - one.length)
      .map((route) => ({ method, route, ...paths[route][method.toLowerCase()] })),
  )

  return operations.map(({ method, route, parameters = [], requestBody }) => {
    const body = requestBody?.content['application/json'].schema
    const asked = parameters.filter((parameter: any) => parameter.in === 'query')
    const query = {
      type: 'object',
      properties: Object.fromEntries(asked.map(({ name, schema }: any) => [name, schema])),
      required: asked.filter(({ required }: any) => required).map(({ name }: any) => name),
    }
    const harms =
      method === 'DELETE' ||
      (method === 'PUT' && /\/(accounts|projects|tenants|environments|integrations)(\/\{\w+\})+$/.test(route))
    return {
      name: `${method} ${route}`,
      draft: (dice) => ({
        method,
        path: `/admin/v1${fill(route)}`,
        headers: bearer(stack.adminToken),
        query: fromSchema(query, dice, known),
        json: body && fromSchema(body, dice, known),
      }),
      ...(harms && { restore: furnish }),
    }
  })
}
