import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { Worker } from 'node:worker_threads'
import { writeCursor } from '@roomkey/tools'
import fc from 'fast-check'
import t from 'tap'
import { listResources, readResource } from '../src/mcp/resources.js'
import { filesSettings } from '../src/settings.js'
import { project } from './project.js'

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
}

t.test('list shows one folder, and a glob reaches into subfolders', async (t) => {
  const paths = ['a.md', 'docs/B.MD', 'docs/deep/c.md', 'docs/d1.txt', 'src/[id].ts', 'src/e.js']
  const { call, list } = project(t, Object.fromEntries(paths.map((path) => [path, 'four'])))

  t.match((await call('list')).entries, [{ path: 'a.md', type: 'file', size: 4 }, { type: 'folder' }, { path: 'src' }])
  t.same(await list({ path: './docs/' }), ['docs/B.MD', 'docs/d1.txt', 'docs/deep'])
  for (const [glob, expected] of Object.entries({
    '*.md': paths.slice(0, 3),
    '**/*.md': paths.slice(0, 3),
    '/*.md': ['a.md'],
    'docs/*.md': ['docs/B.MD'],
    'src/*.{ts,js}': paths.slice(4),
    '?[0-9].*': ['docs/d1.txt'],
    '[!ab].md': ['docs/deep/c.md'],
    '\\[id\\].ts': ['src/[id].ts'],
    '../**': [],
  })) {
    t.same(await list({ glob, limit: 1 }), expected, glob)
  }
  t.match(await call('list', { path: 'a.md' }), { error: 'invalid_arguments', message: /use `read`/ })
  t.match(await call('read', { path: 'docs' }), { error: 'invalid_arguments', message: /use `list`/ })
})

t.test('paging a large folder gives each name once, and follows changes between pages', async (t) => {
  const { at, call, list, write } = project(t, { 'f00000-keep': '' })
  const names = Array.from({ length: 21_000 }, (_, n) => `f${String(n).padStart(5, '0')}`)
  for (const name of names) fs.linkSync(at('f00000-keep'), at(name))
  fs.rmSync(at('f00000-keep'))

  const aroundWindowEdges = names.filter((name) => /(99[89]|00[01])$/.test(name))
  t.same(await list({ glob: '*{998,999,000,001}', limit: 9 }), aroundWindowEdges)

  const { next_cursor: cursor } = await call('list', { limit: 2 })
  fs.rmSync(at('f00002'))
  write('f00003-new', '')
  t.match((await call('list', { cursor, limit: 2 })).entries, [{ path: /^f00003$/ }, { path: 'f00003-new' }])
})

t.test('nothing outside the folder is reachable', async (t) => {
  const { at, link, list, search, call, isMissing } = project(t, { 'docs/a.txt': 'mine' })
  link('sibling', '../mine-too')
  link('file', at('../../outside/secret.txt'))
  link('up', '..')
  link('loop', 'loop')
  link('docs/again', '../docs')
  link('alias.txt', 'docs/a.txt')

  const spelled = ['..', '../mine-too/secret.txt', 'docs/../../mine/docs/a.txt', at('docs/a.txt'), '/docs/a.txt', 'a\0']
  const linked = ['sibling', 'sibling/secret.txt', 'file', 'up/mine/docs/a.txt', 'loop', 'docs/a.txt/x']
  for (const path of [...spelled, ...linked, 'x'.repeat(300)]) await isMissing(path)
  t.same(await list({ glob: '**' }), ['alias.txt', 'docs', 'docs/a.txt', 'docs/again'])
  t.same(await search('secret'), [])
  t.match(await call('read', { path: 'alias.txt' }), { text: 'mine' })
  t.notMatch(JSON.stringify(await call('list', { glob: '**', cursor: writeCursor(['..', 'mine-too']) })), /secret/)
})

t.test('a folder swapped for a symlink during a call gives nothing away', async (t) => {
  const { at, link, call } = project(t, { 'docs/a.txt': 'mine', '../mine-too/a.txt': 'secret' })
  link('trap', '../mine-too')
  const swap = `const { renameSync } = require('node:fs'), [docs, ...others] = require('node:worker_threads').workerData
    for (;;) for (const other of others) renameSync(other, docs), renameSync(docs, other)`
  fs.renameSync(at('docs'), at('real'))
  const swapper = new Worker(swap, { eval: true, execArgv: [], workerData: ['docs', 'real', 'trap'].map(at) })
  await once(swapper, 'online')

  const seen = new Set()
  for (let round = 0; round < 60 || !seen.has('mine'); round++) {
    const reads = Array.from({ length: 20 }, () => call('read', { path: 'docs/a.txt' }))
    for (const reply of await Promise.all([
      ...reads,
      call('list', { path: 'docs' }),
      call('search', { query: 'secret' }),
    ])) {
      seen.add(JSON.stringify(reply).match(/secret|"size":6/) ? 'secret' : reply.text)
    }
  }
  await swapper.terminate()
  t.notOk(seen.has('secret'))
})

t.test('a project whose folder is not strictly inside the files root has no files', async (t) => {
  const { at, link, call } = project(t, { 'a.txt': 'mine' })
  link('../escape', '../outside')
  link('../root', '.')
  for (const folder of [null, '', '.', './', 'gone', '..', '../outside', 'mine/..', at(''), 'escape', 'root', 'a\0']) {
    t.match(await call('list', {}, folder), { error: 'not_found' }, JSON.stringify(folder))
  }
  t.match(await call('read', { path: 'secret.txt' }, 'mine-too/'), { text: 'secret' }, 'found anew for each call')
})

t.test('dotfiles and private patterns are hidden everywhere, in any case', async (t) => {
  const hidden = [
    '.env',
    '.git/config',
    'a/.npmrc',
    'a/Key.PEM',
    'a/new\nline.pem',
    'Vault/x',
    'a/Cafe\u0301/x',
    'b/db/x',
  ]
  const contents = Object.fromEntries([...hidden, 'a/db/x'].map((path) => [path, 'secret']))
  const { link, list, search, isMissing } = project(t, contents, ['*.pem', 'vault/**', 'café/', '/b/db'])
  link('env', '.env')
  link('key', 'a/Key.PEM')
  link('c', 'b')

  for (const path of [...hidden, '.git', 'Vault', 'env', 'key', 'c/db/x']) await isMissing(path)
  t.same(await list({ glob: '**' }), ['a', 'a/db', 'a/db/x', 'b', 'c'])
  t.same(await list({ path: 'c' }), [])
  t.same(await search('secret'), [{ path: 'a/db/x', line: 1, offset: 0, text: 'secret' }])
})

t.test('a FIFO or a device looks missing, and does not hang', async (t) => {
  const { at, link, list, search, isMissing } = project(t)
  execFileSync('mkfifo', [at('pipe')])
  link('zero', '/dev/zero')
  await isMissing('pipe')
  await isMissing('zero')
  t.same([await list(), await search('x')], [[], []])
})

t.test('a hostile glob is answered, and one that is not understood is refused', async (t) => {
  const { call, list } = project(t, { [`${'a/'.repeat(40)}${'a'.repeat(250)}`]: '' })
  t.same(await list({ glob: `${'*a'.repeat(90)}b` }), [])
  t.same(await list({ glob: `${'**/a/'.repeat(30)}b` }), [])
  for (const glob of ['{a,b}'.repeat(30), '{a,{b,c}}', '+(a|aa)b', '!keep', '[z-a]', '*'.repeat(201)]) {
    t.match(await call('list', { glob }), { error: 'invalid_arguments', message: /^glob: / })
    t.notOk(filesSettings.safeParse({ files: { private: [glob] } }).success)
  }
  t.match(await call('list', { cursor: 'nonsense' }), { error: 'invalid_arguments', message: /^cursor: / })
})

t.test('ranges never split a character, and add up to the file', async (t) => {
  const { write, call, pages } = project(t, { 'bom.txt': '\ufeffa€b' })
  t.match(await call('read', { path: 'bom.txt' }), { type: 'text', text: /^a€b$/, size: 8, end: 8 })
  t.match(await call('read', { path: 'bom.txt', offset: 5, length: 2 }), { text: /^€$/, offset: 4, end: 7 })
  t.match(await call('read', { path: 'bom.txt', offset: 99 }), { text: /^$/, next_cursor: undefined })

  const texts = fc.string({ unit: fc.constantFrom('a', '\n', 'é', '€', '😀') })
  const addsUp = fc.asyncProperty(texts, fc.integer({ min: 1, max: 9 }), async (text, length) => {
    for (const encode of Object.values(ENCODINGS)) {
      write('a.txt', encode(text))
      const ranges = await pages('read', { path: 'a.txt', length })
      if (ranges.some((range) => range.note) || ranges.map((range) => range.text).join('') !== text) return false
    }
    return true
  })
  await t.resolves(fc.assert(addsUp, { seed: 1, numRuns: 50 }))
})

t.test('an image is image content, and other binary files are named as such', async (t) => {
  const big = Buffer.concat([PNG, Buffer.alloc(3 * 2 ** 20)])
  const { call, search } = project(t, { 'a.jpg': PNG, 'big.png': big, 'b.png': 'text', c: 'IHDR\0', d: '%PDF-1.7' })
  const image = { type: 'image', mimeType: 'image/png', data: PNG.toString('base64') }
  t.same((await call('read', { path: 'a.jpg' })).attached, image)
  t.match(await call('read', { path: 'big.png' }), { type: 'image', note: /3 MiB/, attached: undefined })
  t.match(await call('read', { path: 'b.png' }), { type: 'text' })
  t.match(await call('read', { path: 'c' }), { type: 'binary', size: 5, text: undefined })
  t.match(await call('read', { path: 'd' }), { type: 'binary', mime_type: 'application/pdf' })
  t.same(await search('IHDR'), [])
})

t.test('a PDF is an embedded resource', async (t) => {
  const { call } = project(t, { 'Q1 #2.pdf': '%PDF-1.7', 'big.pdf': `%PDF-${' '.repeat(3 * 2 ** 20)}` })
  t.same((await call('read', { path: 'Q1 #2.pdf' })).attached, {
    type: 'resource',
    resource: { uri: 'roomkey://files/Q1%20%232.pdf', mimeType: 'application/pdf', blob: btoa('%PDF-1.7') },
  })
  t.match(await call('read', { path: 'big.pdf' }), { note: /3 MiB/, attached: undefined })
})

t.test('as resources, all files are listed and read whole, confined as the tool is', async (t) => {
  const many = Array.from({ length: 250 }, (_, n) => [`z/${n}`, ''])
  const contents = { 'a b/100%.md': ENCODINGS['UTF-16LE']('é'), 'b.png': PNG, c: Buffer.from([0xe9]), '.env': 'secret' }
  const { disk, link, write } = project(t, { ...contents, 'k.pem': 'secret', ...Object.fromEntries(many) }, ['*.pem'])
  link('out', '../mine-too/secret.txt')
  const caller = { project: { folder: 'mine' }, call: { signal: new AbortController().signal, pace: async () => {} } }
  const read = async (uri) => (await readResource(disk as any, caller, uri)).contents[0]

  const first = await listResources(disk as any, caller)
  const second = await listResources(disk as any, caller, first.nextCursor)
  t.same([first.resources.length + second.resources.length, second.nextCursor], [253, undefined])
  const [text, image, legacy] = first.resources
  t.same(text, { uri: 'roomkey://files/a%20b/100%25.md', name: 'a b/100%.md', size: 4, mimeType: 'text/plain' })
  t.same(await read(text.uri), { uri: text.uri, mimeType: 'text/plain', text: 'é' })
  t.same(await read(image.uri), { uri: image.uri, mimeType: 'image/png', blob: PNG.toString('base64') })
  t.match(await read(legacy.uri), { blob: '6Q==' }, 'text that cannot be decoded keeps its bytes')

  for (const path of [
    '.env',
    '%2eenv',
    'k.pem',
    'out',
    '../mine-too/secret.txt',
    '..%2Fmine-too%2Fsecret.txt',
    '/c',
    '%',
    '%00',
  ]) {
    await t.rejects(read(`roomkey://files/${path}`), { code: 'not_found' }, path)
  }
  await t.rejects(read('roomkey://other/c'), { code: 'not_found' })
  write('big', Buffer.alloc(3 * 2 ** 20 + 1))
  await t.rejects(read('roomkey://files/big'), { code: 'too_large' })
})

t.test('an empty path, glob or cursor means none', async (t) => {
  const { call } = project(t, { 'docs/a.txt': 'mine' })
  const none = { path: '', glob: '', cursor: '' }
  t.same(await call('list', none), await call('list'))
  t.match(await call('search', { ...none, query: 'mine' }), { matches: [{ path: 'docs/a.txt' }] })
  t.match(await call('read', { path: 'docs/a.txt', cursor: '' }), { text: 'mine' })
})

t.test('a name as typed finds the one file that looks the same', async (t) => {
  const typedFor = {
    'at 9\u202fAM.txt': 'at 9 AM.txt',
    'Cafe\u0301/menu\u0308.txt': 'Café/menü.txt',
    'Bob’s “plan” – 2.txt': 'Bob\'s "plan" - 2.txt',
    '\u200eChat（１）.txt': 'Chat(1).txt',
    '…and so on….txt': '…and so on....txt',
    'plain name.txt': 'plain\u00a0name.txt',
  }
  const { call, list, search } = project(t, Object.fromEntries(Object.keys(typedFor).map((path) => [path, 'found'])))
  for (const [path, typed] of Object.entries(typedFor)) {
    t.has(await call('read', { path: typed }), { path, text: 'found' }, typed)
    t.has(await search('found', { path: typed }), [{ path }])
    t.same(await list({ glob: typed }), [path])
  }
  t.same(await list({ path: 'Café' }), ['Cafe\u0301/menu\u0308.txt'])
  t.match(await call('read', { path: 'Café\\menü.txt' }), { text: 'found' })
})

t.test('an exact name wins, several lookalikes are refused, and an unreachable one does not count', async (t) => {
  const { call, link, isMissing } = project(t, { 'a\u00a0b': 'first', 'a\u202fb': 'second', 'c\u00a0d': 'third' })
  link('c\u202fd', '../mine-too/secret.txt')
  link('e\u202ff', '../mine-too')
  t.match(await call('read', { path: 'a\u202fb' }), { text: 'second' })
  t.match(await call('read', { path: 'a b' }), { error: 'invalid_arguments', message: /several names/ })
  t.match(await call('read', { path: 'c d' }), { text: 'third' })
  for (const path of ['e f/secret.txt', '..\\mine-too\\secret.txt', '．．/mine-too/secret.txt', '‥／mine-too'])
    await isMissing(path)
})

t.test('private and hidden names are judged by how they look, too', async (t) => {
  const hidden = ['pay\u00a0roll/x', 'Bob’s.txt', "Ann's.txt", 'key.p\u200bem', '\u200b.env', '．env', '.env', 'no½']
  const contents = Object.fromEntries(hidden.map((path) => [path, 'secret']))
  const { list, search, isMissing } = project(t, contents, ['pay roll', "bob's*", 'Ann’s*', '*.pem', 'no?'])
  for (const path of [...hidden, 'pay roll/x', 'pay roll\\x', "Bob's.txt", 'Ann’s.txt', 'key.pem'])
    await isMissing(path)
  t.same([await list({ glob: '**' }), await search('secret')], [[], []])
})

t.test('UTF-16 reads and searches like its UTF-8 twin', async (t) => {
  const text = `Plan 😀\r\n${'filler ਊ\r\n'.repeat(20_000)}Das BÜDGET 😀\r\nend`
  for (const [name, encode] of Object.entries(ENCODINGS)) {
    const { call, pages } = project(t, { 'a.txt': encode(text) })
    const ranges = await pages('read', { path: 'a.txt' })
    t.ok(ranges.map((range) => range.text).join('') === text, name)
    const { matches, note } = await call('search', { query: 'büdget 😀' })
    t.has({ matches, note }, { matches: [{ line: 20_002, text: 'Das BÜDGET 😀' }], note: undefined })
    t.equal((await call('read', { path: 'a.txt', offset: matches[0].offset })).text, 'BÜDGET 😀\r\nend')
  }
})

t.test('what is not decoded says so, in a read and in a search', async (t) => {
  const { at, call } = project(t, {
    'cut.txt': ENCODINGS['UTF-16LE']('budget').subarray(0, -1),
    'gbk.txt': Buffer.from('d4a4cbe3', 'hex'),
    'late.txt': Buffer.from(`${'x'.repeat(200_000)}café`, 'latin1'),
    'sound.txt': `\ufffd${'€'.repeat(100_000)}`,
    'unmarked.txt': Buffer.from('budget', 'utf16le'),
    'utf32.txt': Buffer.from('fffe000062000000', 'hex'),
  })
  for (const path of ['cut.txt', 'gbk.txt']) t.match(await call('read', { path }), { text: /�/, note: /not valid/ })
  t.match(await call('read', { path: 'sound.txt' }), { note: undefined })
  for (const path of ['unmarked.txt', 'utf32.txt']) {
    t.match(await call('read', { path }), { type: 'binary', note: /UTF-32, or as UTF-16/ })
    t.match(await call('search', { path, query: 'budget' }), { error: 'invalid_arguments', message: /UTF-16/ })
  }
  const { note } = await call('search', { query: 'café' })
  t.match(note, /^Not valid.*: cut.txt, gbk.txt, late.txt\. Not searched.*: unmarked.txt, utf32.txt\.$/)

  if (process.platform !== 'linux') return
  fs.writeFileSync(Buffer.from(at('café'), 'latin1'), '')
  t.match(await call('list'), { note: /name is not valid UTF-8: caf�/ })
  t.match(await call('search', { query: 'x', glob: 'caf*' }), { note: /name is not valid UTF-8/ })
  fs.unlinkSync(Buffer.from(at('café'), 'latin1'))
})

t.test('at any page size, search gives the lines that a plain scan gives', async (t) => {
  const { write, search } = project(t)
  const line = fc.oneof(
    fc.constantFrom('a needle é', '', '😀'),
    fc.nat(90_000).map((length) => 'x'.repeat(length)),
  )
  const files = fc.tuple(fc.array(line, { maxLength: 12 }), fc.constantFrom('\n', '\r\n', '\r'))
  const encodings = fc.constantFrom(...Object.values(ENCODINGS))
  const agrees = fc.asyncProperty(
    files,
    encodings,
    fc.integer({ min: 1, max: 3 }),
    async ([lines, end], encode, limit) => {
      write('a.txt', encode(lines.join(end)))
      const expected = lines.flatMap((text, index) => (text.includes('needle') ? [`${index + 1} ${text}`] : []))
      return String((await search('NEEDLE', { limit })).map(({ line, text }) => `${line} ${text}`)) === String(expected)
    },
  )
  await t.resolves(fc.assert(agrees, { seed: 1, numRuns: 100 }))
})

t.test('a query with a long word finds the same lines, wherever they stand in a long file', async (t) => {
  const { write, search } = project(t)
  const query = fc.constantFrom('Needles', 'haystack_needles_and_more_hay', 'é σ needles[0]', 'aaaaaaab', 'needles é')
  const padding = fc.oneof(fc.nat(20), fc.integer({ min: 65_500, max: 65_560 }))
  const spellings = [
    (text) => text,
    (text) => text.toUpperCase(),
    (text) => text.normalize('NFD').replaceAll(' ', '\u202f'),
    (text) => text.slice(0, -1),
  ]
  const line = fc.record({ padding, spelling: fc.nat(spellings.length - 1) })
  await fc.assert(
    fc.asyncProperty(
      query,
      fc.array(line, { maxLength: 6 }),
      fc.integer({ min: 1, max: 6 }),
      async (query, lines, limit) => {
        write(
          'a.txt',
          lines.map(({ padding, spelling }) => 'a'.repeat(padding) + spellings[spelling](query)).join('\n'),
        )
        const whole = lines.flatMap(({ spelling }, index) => (spelling < spellings.length - 1 ? index + 1 : []))
        return String((await search(query, { limit })).map(({ line }) => line)) === String(whole)
      },
    ),
    { numRuns: 200 },
  )
  t.pass()
})

t.test('search counts LF, CRLF and CR alike, and takes a no-break space for a space', async (t) => {
  for (const end of ['\n', '\r\n', '\r']) {
    const { search } = project(t, { 'a.md': ['Plan', 'the budget', '', 'the\u00a0budget'].join(end) })
    const found = (await search('the budget')).map(({ line, text }) => `${line} ${text}`)
    t.strictSame(found, ['2 the budget', '4 the\u00a0budget'])
  }
})

t.test('search takes plain text in any case, and gives each line once', async (t) => {
  const damaged = Buffer.from('\xff\xff\nété (a+)', 'latin1')
  const { search } = project(t, { 'a.md': '\ufeffÉTÉ (A+) été (a+)\r\naa\r\ne\u0301te\u0301 (a+)', 'b/c.txt': damaged })
  t.same(await search('été (a+)', { limit: 1 }), [
    { path: 'a.md', line: 1, offset: 3, text: 'ÉTÉ (A+) été (a+)' },
    { path: 'a.md', line: 3, offset: 30, text: 'e\u0301te\u0301 (a+)' },
  ])
  t.match(await search('(a+)', { glob: '*.txt' }), { length: 1, 0: { path: 'b/c.txt', line: 2, offset: 7 } })
  t.match(await search('(a+)', { path: 'a.md', limit: 1 }), { length: 2 })
})

t.test('search finds a match that lies across two chunks, on the right line', async (t) => {
  const { write, search } = project(t)
  for (let offset = 65_529; offset <= 65_537; offset++) {
    write('a.log', `${'\n'.repeat(offset)}needle\n${'x'.repeat(70_000)}\nneedle`)
    const lines = (await search('needle')).map(({ line }) => line)
    t.same(lines, [offset + 1, offset + 3])
  }
})

t.test('a 1 GB file of one line is read and searched a bounded piece at a time', async (t) => {
  const { at, call } = project(t, { 'huge.log': 'x'.repeat(40_000) })
  fs.truncateSync(at('huge.log'), 2 ** 30)
  fs.appendFileSync(at('huge.log'), 'the needle')
  t.match(await call('read', { path: 'huge.log' }), { size: 2 ** 30 + 10, end: 32_768, next_cursor: String })
  t.match(await call('read', { path: 'huge.log', offset: 2 ** 30 }), { text: /^the needle$/ })

  const nearTheEnd = writeCursor({
    names: ['huge.log'],
    offset: 2 ** 30 - 100_000,
    counted: 2 ** 30 - 200_000,
    line: 1,
  })
  const [match] = (await call('search', { query: 'needle', cursor: nearTheEnd })).matches
  t.match(match, { line: 1, offset: 2 ** 30 + 4, text: /^.{166}$/s })
})
