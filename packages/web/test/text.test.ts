import t from 'tap'
import { displayText, nameOf } from '../src/text.js'

t.test('a name with nothing to see gives way to its fallback', async (t) => {
  t.equal(nameOf({ name: '\u200b \u3164', email: 'owner@example.com', id: 'owner' }), 'owner@example.com')
})

t.test('a pile of accents is cut down, and real writing is kept', async (t) => {
  t.equal(displayText(`Z${'\u0316'.repeat(50)}!`), `Z${'\u0316'.repeat(4)}!`)
  for (const text of ['Tiếng Việt'.normalize('NFD'), 'कार्यक्षेत्र', 'می\u200cخواهم', '👩\u200d💻'])
    t.equal(displayText(text), text)
})
