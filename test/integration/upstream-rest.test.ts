import { acceptPins, draftSettings } from '@roomkey/upstream'
import { decodeJwt } from 'jose'
import t from 'tap'
import { parse, stringify } from 'yaml'
import { startStack } from '../kit/index.js'
import { startEcho, upstreamBase } from '../kit/upstream-product.js'

const base = await upstreamBase(t)
const [echo, publisher] = [await startEcho(t), await startEcho(t)]
const text = { type: 'string' }
const list = { type: 'array', items: text }
const point = { type: 'object', properties: { x: { type: 'integer' }, y: text } }
const inPath = (name: string, more = {}) => ({ name, in: 'path', required: true, schema: text, ...more })
const inQuery = (name: string, schema: object, more = {}) => ({ name, in: 'query', schema, ...more })
const sending = (type: string, schema: object) => ({ required: true, content: { [type]: { schema } } })
const project = { $ref: '#/components/parameters/Project' }
const item = { $ref: '#/components/schemas/Item' }

const openapi = (version: string) => ({
  openapi: version,
  info: { title: 'Items', version: '1' },
  components: {
    parameters: { Project: inPath('project_id') },
    schemas: {
      Item: {
        type: 'object',
        required: ['id', 'title'],
        properties: {
          id: { type: 'integer', readOnly: true },
          title: text,
          due: { ...text, nullable: true },
          parts: { type: 'array', items: item },
        },
      },
    },
  },
  paths: {
    '/p/{project_id}/items': {
      parameters: [project],
      get: {
        operationId: 'listItems',
        summary: 'Lists items.',
        parameters: [
          ...[inQuery('q', text), inQuery('page', { type: 'integer' }), inQuery('tag', list), inQuery('at', point)],
          inQuery('csv', list, { explode: false }),
          inQuery('pipes', list, { style: 'pipeDelimited', explode: false }),
          inQuery('deep', point, { style: 'deepObject', explode: true }),
          { name: 'where', in: 'query', content: { 'application/json': { schema: point } } },
          ...['X-Trace', 'Sudo', 'Authorization'].map((name) => ({ name, in: 'header', schema: text })),
        ],
      },
      post: { operationId: 'createItem', requestBody: sending('application/json', item) },
      put: { operationId: 'replaceItems', requestBody: sending('application/json', list) },
      patch: {
        operationId: 'moveItems',
        requestBody: sending('application/json', { properties: { project_id: text, title: text } }),
      },
    },
    '/p/{project_id}/files/{path}': {
      parameters: [project, inPath('path')],
      get: {},
      delete: { operationId: 'deleteFile' },
      put: { operationId: 'upload', requestBody: sending('application/octet-stream', { ...text, format: 'binary' }) },
      post: { operationId: 'broken', requestBody: sending('application/json', { $ref: '#/components/schemas/Gone' }) },
    },
    '/p/{project_id}/map/{dots}/{cells}': {
      get: {
        operationId: 'getMap',
        parameters: [
          project,
          inPath('dots', { schema: list, style: 'label', explode: true }),
          inPath('cells', { schema: list, style: 'matrix' }),
        ],
      },
    },
  },
})
const swagger = {
  swagger: '2.0',
  info: { title: 'Items', version: '1' },
  paths: {
    '/p/{project_id}/notes': {
      parameters: [{ name: 'project_id', in: 'path', required: true, ...text }],
      get: {
        operationId: 'listNotes',
        parameters: [
          { name: 'a', in: 'query', ...list },
          { name: 'b', in: 'query', ...list, collectionFormat: 'multi' },
          { name: 'v', in: 'query', type: 'integer', required: true, default: 2 },
        ],
      },
      post: { operationId: 'addNote', parameters: [{ name: 'title', in: 'formData', ...text }] },
      put: {
        operationId: 'setNote',
        consumes: ['multipart/form-data'],
        parameters: [{ name: 'title', in: 'formData', ...text }],
      },
    },
  },
}
publisher.answer = [200, stringify(openapi('3.1.0'))]

const use = { access: 'use' }
const trusted = {
  ...base.defaults,
  bind: { argument: 'project_id' },
  trust: 'it holds no data',
  text: ['title', 'q', 'y'],
}
const file = await base.file('items.json', openapi('3.0.3'))
const upstreams = {
  items: {
    ...trusted,
    url: `${echo.url}/v1/{attributes.org}?key=k`,
    openapi: file,
    headers: { Sudo: '{account.attributes.login}' },
    pageCharacters: 1000,
    tools: {
      listItems: null,
      getMap: null,
      createItem: use,
      replaceItems: use,
      deleteFile: null,
      upload: use,
      broken: use,
      moveItems: { ...use, bind: [{ argument: 'project_id' }, { argument: 'body.project_id' }] },
      get_p_project_id_files_path: { name: 'getFile', text: ['path'] },
    },
  },
  newer: {
    ...trusted,
    url: echo.url,
    openapi: `${publisher.url}/openapi.yaml`,
    headers: { Authorization: 'Bearer secret' },
    tools: {
      createItem: { name: 'postItem' },
      listItems: { name: 'ownItems', fields: ['page'], bind: [{ argument: 'project_id' }, { reply: 'project.id' }] },
    },
  },
  notes: {
    ...trusted,
    url: echo.url,
    openapi: await base.file('notes.yaml', stringify(swagger)),
    tools: { listNotes: null, addNote: use, setNote: use },
  },
}
const accepted = await acceptPins({ ...base.options, upstreams })
const stack = await startStack(t, { config: { ...base.config, upstreams }, env: base.env })
const own = await stack.project({ id: 'p1', attributes: { org: 'Müller + Co' } })
await stack.put(`/accounts/${own.owner.id}`, { attributes: { login: 'ada' } })
const owner = await stack.connect({ account: own.owner, resource: own.use })
const ROOT = '/v1/M%C3%BCller%20%2B%20Co/p/p1'
const sent = async (tool: string, args: object) => {
  const { message } = await owner.call(tool, args)
  if (message) throw new Error(message)
  return echo.requests.at(-1) as (typeof echo.requests)[number]
}
t.afterEach(() => {
  echo.answer = undefined
})

t.test('each parameter is escaped and serialised as the document says', async (t) => {
  const at = { x: 1, y: 'a&b' }
  const queries: [object, string][] = [
    [{ q: 'a&project_id=p2#ü/..' }, 'q=a%26project_id%3Dp2%23%C3%BC%2F..'],
    [{ tag: ['a', 'b,c'], csv: ['a', 'b,c'], pipes: ['a', 'b'] }, 'tag=a&tag=b%2Cc&csv=a,b%2Cc&pipes=a%7Cb'],
    [{ at, deep: at }, 'x=1&y=a%26b&deep%5Bx%5D=1&deep%5By%5D=a%26b'],
    [{ where: { x: 1 } }, 'where=%7B%22x%22%3A1%7D'],
  ]
  for (const [args, query] of queries) t.equal((await sent('listItems', args)).url, `${ROOT}/items?key=k&${query}`)
  t.equal((await sent('getMap', { dots: ['a', 'b'], cells: ['c', 'd'] })).url, `${ROOT}/map/.a.b/;cells=c,d?key=k`)
  t.equal((await sent('listNotes', { a: ['1', '2'], b: ['3', '4'] })).url, '/p/p1/notes?a=1,2&b=3&b=4&v=2')
  t.equal((await sent('addNote', { title: 'a&b=c' })).body, 'title=a%26b%3Dc')
  const { body, headers } = await sent('setNote', { title: 'a\r\nb' })
  t.equal((await new Response(body, { headers }).formData()).get('title'), 'a\r\nb')
})

t.test('a body’s members are arguments, unless it is no object or shares a name with a parameter', async (t) => {
  t.strictSame((await owner.tools()).createItem.inputSchema.required, ['title'])
  t.match(await sent('createItem', { title: 'A', parts: [{ title: 'B', due: null }] }), {
    method: 'POST',
    body: '{"title":"A","parts":[{"title":"B","due":null}]}',
  })
  t.equal((await sent('replaceItems', { body: ['a'] })).body, '["a"]')
  t.equal((await sent('moveItems', { body: { title: 'A' } })).body, '{"title":"A","project_id":"p1"}')
  for (const body of [{ project_id: 'p2' }, { Project_ID: 'p2' }]) {
    await owner.call('moveItems', { body })
    t.notMatch(echo.requests.at(-1)?.body, 'p2')
  }
})

t.test('no argument steers a REST API’s URL, or stands in for a header that says who calls', async (t) => {
  t.equal((await sent('getFile', { path: 'a/b?c#d' })).url, `${ROOT}/files/a%2Fb%3Fc%23d?key=k`)
  const count = echo.requests.length
  for (const path of ['..', '.', '../../p2/files/a', '%2e%2e', ''])
    t.equal((await owner.call('getFile', { path })).error, 'invalid_arguments')
  t.equal((await owner.call('getMap', { dots: ['a'], cells: ['c/d'] })).error, 'invalid_arguments')
  t.equal(echo.requests.length, count)
  await owner.call('listItems', { at: { sudo: 'admin' } })
  t.notMatch(echo.requests.at(-1)?.url, 'admin')

  const { properties } = (await owner.tools()).listItems.inputSchema
  t.notOk(properties.Sudo ?? properties.Authorization ?? properties.project_id)
  const { headers } = await sent('listItems', { 'X-Trace': 't1' })
  t.match(headers, { sudo: 'ada', 'x-trace': 't1' })
  t.match(decodeJwt(headers['roomkey-assertion']), { aud: 'items', sub: own.owner.id })
  t.notOk(
    publisher.requests.some((request) => request.headers.authorization),
    'the key does not go to the document’s host',
  )
})

t.test('a value that would leave its place in `url` refuses the call', async (t) => {
  const other = await stack.project({ owner: own.owner })
  const connection = await stack.connect({ account: own.owner, resource: other.view })
  for (const org of ['..', 'a/b', 'a?b', '%2e%2e']) {
    await stack.put(other.path, { attributes: { org } })
    t.match((await connection.call('listItems')).message, /needs attributes.org in a URL/)
  }
})

t.test('an HTTP error becomes a tool error with the API’s own words', async (t) => {
  const cases: [number, string, string, RegExp][] = [
    [404, '{"message":"No such item","url":"http://internal/docs"}', 'not_found', /404: No such item$/],
    [422, '{"message":"Invalid","errors":[{"field":"due"}]}', 'invalid_arguments', /Invalid; \[\{"field":"due"\}\]/],
    [400, '{"title":["Too long"]}', 'invalid_arguments', /Too long/],
    [409, 'Locked', 'conflict', /Locked/],
    [503, '<h1>Down</h1>', 'unavailable', /503\.$/],
  ]
  for (const [status, body, error, message] of cases) {
    echo.answer = [status, body]
    t.match(await owner.call('createItem', { title: 'A' }), { error, message })
  }
})

t.test(
  'a long reply comes in pages, then the API’s next page, with every row once and every number whole',
  async (t) => {
    const rows = Array.from({ length: 60 }, (_, id) => ({ id, title: 'x'.repeat(30) }))
    echo.answer = [
      200,
      JSON.stringify(rows),
      {
        link: '<http://elsewhere.invalid/items?page=1>; rel="first", <http://elsewhere.invalid/items?page=2&project_id=p2>; rel="next"',
      },
    ]
    const read: object[] = []
    let next: any = {}
    while (!next.page) {
      const { data, result } = await owner.call('listItems', next)
      t.ok(result.content[0].text.length < 1100)
      read.push(...data.items)
      next = data.next_page
    }
    t.strictSame(read, rows)
    t.strictSame(next, { page: 2, reply_from: 0 })

    echo.answer = [
      200,
      Buffer.from(`é${'a'.repeat(1500)}`, 'latin1'),
      { 'content-type': 'text/plain; charset=iso-8859-1' },
    ]
    t.match((await owner.call('getFile', { path: 'a' })).data, { text: /^éa{999}$/, next_page: { reply_from: 1000 } })
    echo.answer = [200, '[{"id":9007199254740993,"project":{"id":"p1"}},{"id":2,"project":{"id":"p2"}},{"id":3}]']
    t.strictSame((await owner.call('ownItems')).result.content, [
      { type: 'text', text: '{"items":[{"id":9007199254740993,"project":{"id":"p1"}}]}' },
    ])
    echo.answer = [200, 'id,project\n2,p2', { 'content-type': 'text/csv' }]
    t.match(await owner.call('ownItems'), { error: 'failed', message: /withheld/ })
  },
)

t.test('an operation that cannot be offered is named with the cause, and takes no other with it', async (t) => {
  const why = Object.fromEntries(
    accepted.filter(({ state }) => state === 'unfit').map(({ tool, lines }) => [tool, lines[0]]),
  )
  t.strictSame(Object.keys(why), ['deleteFile', 'upload', 'broken', 'createItem'])
  t.match(why, {
    deleteFile: /is a DELETE; give it `access: use`/,
    createItem: /is a POST/,
    upload: /application\/octet-stream/,
    broken: /schemas\/Gone/,
  })
})

t.test('a draft of a document binds, filters, and has one line for each operation', async (t) => {
  const draft = await draftSettings({}, { name: 'items', url: echo.url, openapi: file, skip: ['get*', 'move*'] })
  t.match(parse(draft).upstreams.items, { access: 'view', bind: { argument: 'project_id' }, text: ['q', 'title'] })
  t.match(
    draft,
    /tools:\n +listItems: \{\}\n +createItem: \{ access: use \}\n +replaceItems: \{ access: use \}\n +deleteFile: \{ access: use \}\n/,
  )
  t.match(draft, /# Left out \(its body is application\/octet-stream.*\): upload/)
})
