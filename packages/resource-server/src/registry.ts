import { BUILT_IN_ALLOWLIST, SETUP_SCOPES } from '@roomkey/allowlist'
import type { Admission, CoreSettings } from '@roomkey/grants'
import type { ConnectionType } from '@roomkey/resource'
import type { Contexts, DocumentSource, Tool } from '@roomkey/tools'
import { LRUCache } from 'lru-cache'
import { buildCatalog, type Catalog, type Registered } from './catalog.js'

export interface ToolRegistry {
  /** Sets one source's tools, in place of those that it gave before. Only what `allowlist` names is ever offered. */
  provide(source: string, tools: readonly Tool[], allowlist?: readonly string[]): void
  provideDocuments<Type extends ConnectionType>(type: Type, documents: DocumentSource<Contexts[Type]>): void
  catalogFor(admission: Admission): Catalog
}

export function toolRegistry(settings: CoreSettings): ToolRegistry {
  const sources = new Map<string, Registered[]>()
  const documents = new Map<ConnectionType, DocumentSource<never>>()
  /** Keyed by everything that a catalog depends on, all of it read afresh: this remembers schemas, not permissions. */
  const catalogs = new LRUCache<string, Catalog>({ max: 1000 })
  const useScopes = [...settings.projectScopes, ...SETUP_SCOPES]
    .filter(({ access }) => access === 'use')
    .map(({ name }) => name)

  return {
    provide(source, tools, allowlist = BUILT_IN_ALLOWLIST) {
      const others = [...sources].flatMap(([name, registered]) =>
        name === source ? [] : registered.map(({ tool }) => tool),
      )
      const all = [...others, ...tools]
      const twice = tools.find(
        (tool) => all.filter(({ type, name }) => type === tool.type && name === tool.name).length > 1,
      )
      if (twice) throw new Error(`Two tools are named ${twice.name}. Rename the host's own.`)

      const allowed = new Set(allowlist)
      const registered = tools.map((tool) => {
        const actions = tool.actions.map((action) => ({
          ...action,
          writes: action.writes ?? useScopes.includes(action.scope),
        }))
        return { tool: { ...tool, actions } as Tool, allowed }
      })
      sources.set(source, registered)
      catalogs.clear()
    },

    provideDocuments(type, source) {
      documents.set(type, source)
      catalogs.clear()
    },

    catalogFor(admission) {
      const { resource } = admission.terms
      const key = `${resource.type} ${admission.project?.kind} ${admission.access} ${admission.scopes} ${JSON.stringify(admission.permissions)}`
      let catalog = catalogs.get(key)
      if (!catalog) {
        catalog = buildCatalog([...sources.values()].flat(), documents.get(resource.type), admission, settings)
        catalogs.set(key, catalog)
      }
      return catalog
    },
  }
}
