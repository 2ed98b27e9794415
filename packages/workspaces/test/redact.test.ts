import fc from 'fast-check'
import t from 'tap'
import { holds } from '../../../test/kit/properties.js'
import { nameCheck } from '../src/evidence/names.js'
import { rawSampleSchema, redact } from '../src/evidence/redact.js'
import { shapeOf } from '../src/evidence/shape.js'

const isName = nameCheck([])
const requestOf = (request: object) =>
  redact(rawSampleSchema.parse({ request: { method: 'GET', url: '/', ...request } }), isName).request

t.test('a sample keeps names, types, status, route and timing', async (t) => {
  const raw = rawSampleSchema.parse({
    request: {
      method: ' post ',
      url: 'https://pay.example.com/v1/customers/cus_1/charges?expand[]=balance&limit=3',
      headers: { 'Content-Type': 'Application/JSON; charset=utf-8', 'Idempotency-Key': 'k', 'X-Swordfish': 'k' },
      body: '\ufeff{"amount":"19.90","lineItems":[{"sku":1},{"sku":2},null],"users":{"alice":{"age":1},"bob":{"age":2}}}',
    },
    response: { status: 422, body: '<html>' },
    error: { code: 'card_declined', message: 'Card 4242 was declined' },
    durationMs: 12.4,
  })
  t.strictSame(JSON.parse(JSON.stringify(redact(raw, isName))), {
    request: {
      method: 'POST',
      route: '/v1/customers/{value}/charges',
      query: ['expand[]', 'limit'],
      headers: ['content-type', 'idempotency-key', '{name}'],
      content_type: 'application/json',
      body: { amount: 'string', lineItems: [{ sku: 'number' }, 'null'], users: { '{key1}': { age: 'number' } } },
    },
    response: { status: 422, headers: [], body: 'text' },
    error_code: 'card_declined',
    duration_ms: 12,
  })
})

t.test('a name is kept in any usual spelling, and only if each word is known', async (t) => {
  const names = [
    'userID',
    'userIDs',
    'HTTPStatus',
    'created_at',
    'X-Request-Id',
    'addresses',
    'categories',
    '_links',
    'v2',
  ]
  t.same(
    names.filter((name) => !isName(name)),
    [],
  )
  t.same(
    ['hunter', 'user_42', 'user_alice', 'pAsSwOrD', '1234', 'a@b.co', 'order id', '', 'id_'.repeat(7)].filter(isName),
    [],
  )
  t.ok(nameCheck(['loyaltyBadge'])('badge_id'))
  t.ok(isName('admin_password'), 'the limit: data that is made of known words looks like a name')
})

t.test('a declared route keeps its placeholders, and is redacted like a path', async (t) => {
  t.equal(requestOf({ route: '/v1/orders/:orderId/items/{id}/alice' }).route, '/v1/orders/{orderId}/items/{id}/{value}')
})

t.test('a huge or deep body gives a small shape', async (t) => {
  const fields = ['id', 'name', 'type', 'data', 'user', 'order']
  const tree = (depth: number): unknown => depth && Object.fromEntries(fields.map((name) => [name, tree(depth - 1)]))
  t.ok(JSON.stringify(shapeOf(tree(6), isName)).length < 16_000)
  t.match(JSON.stringify(requestOf({ body: '['.repeat(50_000) + ']'.repeat(50_000) }).body), /^\[{12}"array"]{12}$/)
})

function blanked(value: any): unknown {
  if (value === null || typeof value !== 'object')
    return { string: '', number: 0, boolean: false }[typeof value] ?? null
  return Array.isArray(value)
    ? value.map(blanked)
    : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, blanked(inner)]))
}

holds(
  'a shape does not depend on any value',
  fc.property(
    fc.jsonValue(),
    (value) => JSON.stringify(shapeOf(value, isName)) === JSON.stringify(shapeOf(blanked(value), isName)),
  ),
)
