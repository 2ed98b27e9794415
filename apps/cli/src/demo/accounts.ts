import type { Demo } from './demo.js'

export const OWNER = { id: 'demo-owner', email: 'owner@example.com', name: 'Demo owner' } as const
export const MEMBER = { id: 'demo-member', email: 'member@example.com', name: 'Demo member' } as const

export async function seedAccounts({ admin, secrets }: Demo): Promise<void> {
  for (const [{ id, email, name }, password] of [
    [OWNER, secrets.ownerPassword],
    [MEMBER, secrets.memberPassword],
  ] as const) {
    await admin('PUT', `/accounts/${id}`, { email, name, password })
  }
}
