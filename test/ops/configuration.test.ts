import t from 'tap'
import { roomkey } from '../cli/command.js'
import { ROOT } from '../kit/index.js'

t.test('docs/configuration.md describes every setting as its schema does', async (t) => {
  const script = roomkey(t, ['scripts/settings-doc.ts'], { cwd: ROOT, program: [process.execPath, '--import=tsx'] })
  const { code, stderr } = await script.ended
  t.equal(code, 0, stderr)
})
