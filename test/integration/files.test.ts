import { symlink } from 'node:fs/promises'
import { join } from 'node:path'
import t from 'tap'
import { REVISIONS, startStack } from '../kit/index.js'

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')
const stack = await startStack(t, { config: { files: { private: ['*.pem'] } } })

for (const revision of REVISIONS) {
  t.test(`a viewer lists, searches and reads the project's files on ${revision}`, async (t) => {
    const project = await stack.project({ files: { 'docs/plan.md': 'Goals\nShip in März\n', 'logo.png': PNG } })
    const account = await stack.member(project, 'viewer')
    const connection = await stack.connect({ account, resource: project.view, revision })

    const { entries } = (await connection.call('files', { action: 'list', glob: '*.md' })).data
    t.match(entries, [{ path: 'docs/plan.md', type: 'file' }])
    const [{ path, offset }] = (await connection.call('files', { action: 'search', query: 'MÄRZ' })).data.matches
    t.equal((await connection.call('files', { action: 'read', path, offset })).data.text, 'März\n')
    const { content } = (await connection.call('files', { action: 'read', path: 'logo.png' })).result
    t.same(content[1], { type: 'image', mimeType: 'image/png', data: PNG.toString('base64') })
  })
}

t.test("another project's files and hidden files look missing, even to the owner of both", async (t) => {
  const other = await stack.project({ files: { 'secret.txt': 'secret' } })
  const project = await stack.project({ owner: other.owner, files: { '.env': 'secret', 'Key.PEM': 'secret' } })
  await symlink(other.dir, join(project.dir, 'link'))
  const connection = await stack.connect({ account: project.owner, resource: project.use })
  const read = (path) => connection.call('files', { action: 'read', path })

  const missing = await read('missing.txt')
  t.equal(missing.error, 'not_found')
  const paths = [`../${other.folder}/secret.txt`, join(other.dir, 'secret.txt'), 'link/secret.txt', '.env', 'Key.PEM']
  for (const path of paths) t.same((await read(path)).result, missing.result)
  t.same((await connection.call('files', { action: 'search', query: 'secret' })).data, { matches: [] })
})

t.test('the very next call follows a project to its new folder', async (t) => {
  const project = await stack.project({ files: { 'where.txt': 'old' } })
  const { folder } = await stack.project({ files: { 'where.txt': 'new' } })
  const connection = await stack.connect({ account: project.owner, resource: project.view })
  const where = async () => (await connection.call('files', { action: 'read', path: 'where.txt' })).data.text

  t.equal(await where(), 'old')
  await stack.put(project.path, { folder })
  t.equal(await where(), 'new')
})
