import { isDocumentUrl } from '@roomkey/resource'
import t from 'tap'
import { isPublicAddress } from '../src/outbound/address.js'

const words = (text: string) => text.trim().split(/\s+/)

t.test('only an address that the open internet routes is public', async (t) => {
  const open = words('1.1.1.1 100.128.0.1 172.15.255.255 172.32.0.1 2606:4700::1111 2a00:1450::1')
  const closed = words(`
    0.0.0.0 0.1.2.3 127.0.0.1 127.255.0.1 10.0.0.1 172.16.0.1 172.31.255.255 192.168.1.1 169.254.169.254 168.63.129.16
    100.64.0.1 100.100.100.200 192.0.0.192 192.0.2.1 198.18.0.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fe80::1 fe80::1%eth0 fec0::1 fc00::1 fd00:ec2::254 ff02::1 100::1 2001:db8::1
    ::ffff:127.0.0.1 ::ffff:a00:1 ::ffff:1.1.1.1 ::10.0.0.1 ::a00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1
    localhost 2130706433 0x7f.1 1.1 010.0.0.1`)
  t.strictSame(open.filter(isPublicAddress), open)
  t.strictSame([...closed, ''].filter(isPublicAddress), [])
})

t.test('a document’s URL is https, has a path, and has only one spelling', async (t) => {
  const good = words('https://example.com/client.json https://example.com:8443/a/b?version=2')
  const bad = words(`
    http://example.com/a https://example.com https://example.com/ https://example.com/a#b https://example.com/a#
    https://user@example.com/a https://example.com/a/../b https://example.com/%2e/b https://EXAMPLE.com/a
    https://example.com:443/a https://example.com\\a https://0x7f.1/a https://example.com/${'a'.repeat(500)}`)
  t.strictSame(good.filter(isDocumentUrl), good)
  t.strictSame(bad.filter(isDocumentUrl), [])
})
