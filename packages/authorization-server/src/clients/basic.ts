import { unescape as formDecode } from 'node:querystring'

/** The client id and secret in a Basic header. Each is form-encoded (RFC 6749 §2.3.1). */
export function basicCredentials(authorization = ''): { id?: string; secret?: string } {
  const encoded = /^basic +(\S+)$/i.exec(authorization)?.[1]
  if (!encoded) return {}
  const [id = '', ...secret] = Buffer.from(encoded, 'base64').toString().split(':')
  return { id: formDecode(id), secret: formDecode(secret.join(':')) }
}
