import type { Demo } from './demo.js'

export function adminClient(url: string, adminToken: string): Demo['admin'] {
  return async (method, path, body) => {
    const response = await fetch(`${url}/admin/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${adminToken}`, 'content-type': 'application/json' },
      ...(body && { body: JSON.stringify(body) }),
    })
    const text = await response.text()
    if (!response.ok) throw new Error(`${method} /admin/v1${path} answered ${response.status} ${text}`)
    return text ? JSON.parse(text) : undefined
  }
}
