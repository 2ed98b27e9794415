import t from 'tap'
import { mayLinkInOutage } from '../src/clients/outage-link.js'
import { clientsSettings } from '../src/clients/settings.js'

t.test('with no record to read, a page links only where the settings would let a client be sent', async (t) => {
  const preregistered = { desk: { name: 'Desk', redirectUris: ['https://desk.example/back'] } }
  const links = (clients: object, id: string) =>
    ['https://desk.example/back', 'https://other.example/back', 'http://other.example/back'].map((uri) =>
      mayLinkInOutage(clientsSettings.parse({ clients }).clients, id, uri),
    )
  t.strictSame(links({}, 'any'), [true, true, false])
  t.strictSame(links({ allow: ['other.example'] }, 'any'), [false, true, false])
  t.strictSame(links({ preregistered }, 'desk'), [true, false, false])
  t.strictSame(links({ preregistered, registration: false, documents: false }, 'constructor'), [false, false, false])
})
