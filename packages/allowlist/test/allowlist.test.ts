import {
  admit,
  BUILT_IN_ALLOWLIST,
  DEFAULT_DENYLIST,
  denylist,
  hostScopesSchema,
  PROJECT_SCOPES,
} from '@roomkey/allowlist'
import fc from 'fast-check'
import t from 'tap'
import { holds } from '../../../test/kit/properties.js'

const SCOPES = ['a:read', 'a:write', 'b:read']
const PERMISSIONS = ['billing', 'export']
const NAMES = ['tool', 'tool.list', 'tool.get', 'tool.close', 'other']

const demands = (name: string) =>
  fc.record({
    name: fc.constant(name),
    scope: fc.constantFrom(...SCOPES),
    writes: fc.boolean(),
    permission: fc.constantFrom(undefined, ...PERMISSIONS),
  })
const requests = fc.record({
  actions: fc.tuple(demands('list'), demands('get'), demands('close')),
  access: fc.constantFrom('view' as const, 'use' as const),
  scopes: fc.subarray(SCOPES),
  permissions: fc.subarray(PERMISSIONS),
  allow: fc.subarray(NAMES),
  deny: fc.subarray([...NAMES, ...SCOPES], { maxLength: 2 }),
})
type Request = typeof requests extends fc.Arbitrary<infer Value> ? Value : never

const admitted = ({ actions, allow, deny, ...powers }: Request) =>
  admit({ name: 'tool', actions }, powers, { allowed: new Set(allow), denied: denylist(deny) })
const everything = { access: 'use' as const, scopes: SCOPES, permissions: PERMISSIONS, allow: NAMES, deny: [] }

holds(
  'with every power, an allowed tool is admitted whole',
  fc.property(requests, (request) => admitted({ ...request, ...everything }).length === 3),
)

holds(
  'no power admits what the allowlist does not name',
  fc.property(requests, ({ actions, allow }) =>
    admitted({ actions, ...everything, allow }).every(
      ({ name }) => allow.includes('tool') || allow.includes(`tool.${name}`),
    ),
  ),
)

holds(
  'the denylist beats the allowlist, by tool, action or scope',
  fc.property(requests, ({ actions, deny }) =>
    admitted({ actions, ...everything, deny }).every(
      ({ name, scope }) => !['tool', `tool.${name}`, scope].some((entry) => deny.includes(entry)),
    ),
  ),
)

holds(
  'an action needs its scope, its permission and, if it writes, Use',
  fc.property(requests, (request) =>
    admitted({ ...request, allow: NAMES, deny: [] }).every(
      ({ scope, permission, writes }) =>
        request.scopes.includes(scope) &&
        (!permission || request.permissions.includes(permission)) &&
        (!writes || request.access === 'use'),
    ),
  ),
)

holds(
  'losing a power never admits more',
  fc.property(requests, (request) => {
    const losses = [{ access: 'view' as const }, { scopes: request.scopes.slice(1) }, { permissions: [] }]
    const before = admitted(request)
    return losses.every((loss) => admitted({ ...request, ...loss }).every((action) => before.includes(action)))
  }),
)

const denied = denylist(DEFAULT_DENYLIST)
const subjects = fc.constantFrom(
  'chat',
  'settings',
  'builder',
  'admin',
  'knowledge-base',
  'vault',
  'agent_bridge',
  'code_execution',
  'account_inventory',
)
holds(
  'the default denylist knows its subjects in any letter case and inside longer names',
  fc.property(fc.mixedCase(subjects), (subject) =>
    [subject, `read_${subject}`, `${subject}_write`, `my-${subject}-tool`, `${subject}:read`].every(denied),
  ),
)
holds(
  'the default denylist knows its subjects after a scope’s colon and as a tool’s action',
  fc.property(subjects, (subject) => [`org:${subject}`, `org:${subject}:write`, `tasks.${subject}`].every(denied)),
)

t.test(
  'the default denylist spares the built-in project tools, and words that only begin like a subject',
  async (t) => {
    t.strictSame(BUILT_IN_ALLOWLIST.filter(denied), ['list_accounts'])
    t.strictSame([...PROJECT_SCOPES.map(({ name }) => name), 'vaulted', 'executive_summary'].filter(denied), [])
  },
)

t.test('a host cannot redefine a built-in scope', async (t) => {
  const scope = { text: 'Anything', access: ' View ' }
  t.notOk(hostScopesSchema.safeParse({ 'runs:control': scope }).success)
  t.match(hostScopesSchema.parse({ 'tickets:read': scope }), [{ name: 'tickets:read', access: 'view' }])
})
