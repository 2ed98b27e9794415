import { createHash } from 'node:crypto'
import { bindingOf, projectBinding } from '@roomkey/binding'
import fc from 'fast-check'
import t from 'tap'
import { holds } from '../../../test/kit/properties.js'

const word = fc.string({ minLength: 1 })
const projects = fc.record({ kind: word, id: word, createdAt: fc.date({ noInvalidDate: true }), createdBy: word })
const kinds = fc.record({ bindCreator: fc.boolean() })

holds(
  'title, folder and owner are no part of the binding',
  fc.property(projects, kinds, fc.record({ title: word, folder: word, owner: word }), (project, kind, rest) => {
    const binding = projectBinding(project, kind)
    return binding !== undefined && binding === projectBinding({ ...project, ...rest }, kind)
  }),
)

holds(
  'another kind, id or creation time is another binding',
  fc.property(projects, kinds, word, (project, kind, more) => {
    const time = project.createdAt.getTime()
    const createdAt = new Date(time > 0 ? time - 1 : time + 1)
    const changes = [{}, { kind: project.kind + more }, { id: project.id + more }, { createdAt }]
    return new Set(changes.map((change) => projectBinding({ ...project, ...change }, kind))).size === changes.length
  }),
)

holds(
  'the creator counts exactly where the kind binds it',
  fc.property(projects, kinds, word, (project, kind, more) => {
    const other = projectBinding({ ...project, createdBy: project.createdBy + more }, kind)
    return (other !== projectBinding(project, kind)) === kind.bindCreator
  }),
)

holds(
  'a project that lacks a bound fact has no binding',
  fc.property(projects, kinds, fc.constantFrom(null, ''), (project, kind, createdBy) => {
    const undated = [null, new Date(Number.NaN)].map((createdAt) => projectBinding({ ...project, createdAt }, kind))
    const unsigned = projectBinding({ ...project, createdBy }, kind)
    return undated.every((binding) => binding === undefined) && (unsigned === undefined) === kind.bindCreator
  }),
)

holds(
  'text cannot be moved from one part to the next',
  fc.property(
    fc.string(),
    word,
    fc.string(),
    fc.constantFrom('', ',', '","', ':', '/'),
    (a, b, c, joint) => bindingOf(a + joint + b, c) !== bindingOf(a, b + joint + c),
  ),
)

t.test('the hashed form stays as stored grants know it', async (t) => {
  const project = { kind: 'relay', id: 'intake', createdAt: new Date(1_700_000_000_123), createdBy: 'maker' }
  const expected = createHash('sha256').update('[1,"project","relay","intake",1700000000123,"maker"]')
  t.equal(projectBinding(project, { bindCreator: true }), expected.digest('base64url'))
})
