import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'

/** Whether the server may open a connection to this IP address. */
export type AddressRule = (address: string) => boolean

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3')
/** Azure serves its virtual machines' own configuration from a public address. */
const AZURE_HOST = '168.63.129.16'

/** Only what the open internet routes: no private, loopback, link-local or reserved address, nor IPv4 wrapped in IPv6. */
export function isPublicAddress(address: string): boolean {
  if (!isIP(address) || !ipaddr.isValid(address) || address === AZURE_HOST) return false
  const parsed = ipaddr.parse(address)
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(GLOBAL_UNICAST))
}

/** For `roomkey dev`, where an identity provider may run on the same machine. */
export function isPublicOrLoopback(address: string): boolean {
  return isPublicAddress(address) || (ipaddr.isValid(address) && ipaddr.parse(address).range() === 'loopback')
}
