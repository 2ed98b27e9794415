import type { ContractHost } from '../../packages/directory/src/contract.js'
import { uniqueId } from './records.js'

/** A host that keeps its records in memory, and offers them as a `Directory` object. */
export function memoryHost(): ContractHost {
  const accounts = new Map<string, { id: string; disabled?: boolean; since?: string }>()
  const projects = new Map<string, { createdAt: Date; members: Map<string, any> }>()
  let tick = 0

  return {
    directory: {
      accounts: async (ids) => ids.map((id) => accounts.get(id) ?? null),
      projects: async (questions) =>
        questions.map(({ account, kind, id }) => {
          const found = kind === 'project' ? projects.get(id) : undefined
          return {
            account: accounts.get(account) ?? null,
            project: found ? { kind, id, title: id, createdAt: found.createdAt } : null,
            membership: found?.members.get(account) ?? null,
          }
        }),
      async listProjects({ account, folder, after, limit }) {
        const own = [...projects.keys()].filter((id) => !folder && projects.get(id)?.members.has(account))
        const later = own.sort().filter((id) => id > (after?.id ?? ''))
        return later.slice(0, limit).map((id) => ({ kind: 'project', id }))
      },
    },

    async createAccount() {
      const id = uniqueId('account')
      accounts.set(id, { id })
      return id
    },
    async createProject(ref = { kind: 'project', id: uniqueId('project') }) {
      projects.set(ref.id, { createdAt: new Date(++tick), members: new Map() })
      return ref
    },
    deleteProject: async ({ id }) => projects.delete(id),
    async setRole(account, { id }, role) {
      const members = projects.get(id)?.members
      if (role) members?.set(account, { since: String(++tick), ...members.get(account), role })
      else members?.delete(account)
    },
    setDisabled: async (id, disabled) => accounts.set(id, { id, disabled, since: String(++tick) }),
  }
}
