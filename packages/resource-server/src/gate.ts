import { listed, namesOf } from '@roomkey/allowlist'
import type { Admission, Core, Offer, Use } from '@roomkey/grants'
import { SettingsError } from '@roomkey/settings'
import { isApp, type Offering, type Resource, TASKS, type TaskSource, type Tool } from '@roomkey/tools'
import { LRUCache } from 'lru-cache'
import {
  buildCatalog,
  bytesOf,
  type Catalog,
  type Entry,
  isBorrowedByAccount,
  isResource,
  type Named,
  type Stock,
} from './catalog.js'
import { mistakesIn, notesOn, queueMistakes } from './gate-checks.js'

const CATALOG_BYTES = 16 * 1024 * 1024

/** The one way by which anything reaches a client, whether it comes from a feature, the host's code or an upstream. */
export interface Gate {
  /**
   * Sets what one source offers, in place of what it gave before. Only what `allowlist` names is ever offered; a feature
   * has its own. A mistake throws a `SettingsError`, and whatever else is withheld gets a line in the log.
   */
  provide(source: string, offerings: readonly Offering[], allowlist?: readonly string[]): void
  /** `payer` is charged the time that it takes to build one which is not at hand. */
  catalogFor(admission: Admission, payer?: { charge(ms: number, now: number): void }): Catalog
  /** What anybody can be offered at present. */
  offer(): Offer
  /** The mistakes that show only once every source has provided. */
  lastMistakes(): string[]
  sourceOf(tool: Tool): string | undefined
  taskSource(source: string | undefined): TaskSource | undefined
  /** The source whose queue runs the actions that set `task`. */
  queue(): string | undefined
}

interface Source {
  readonly entries: readonly Entry[]
  readonly instructions: readonly string[]
  readonly tasks: TaskSource | undefined
}

/** A prompt or a resource goes through every check as a plain tool does. */
function asTool(offering: Named): Tool {
  if (!offering.form) return offering
  const { scope, role, permission, inputSchema, bound, open } = offering
  const action = { name: null, writes: false, scope, role, permission, inputSchema, bound, open }
  return { ...offering, actions: [action] } as unknown as Tool
}

function usesOf(entry: Entry, entries: readonly Entry[]): Use[] {
  const { type, kinds, actions } = entry.tool
  // On the account connection, the role, permissions and kind are those of whichever project a call names.
  const borrowed = isBorrowedByAccount(entry, entries)
  return actions.flatMap(({ scope, writes, role, permission }): Use[] => [
    { type, kinds, scope, writes, role, permission },
    ...(borrowed ? [{ type: 'account', scope } as const] : []),
  ])
}

const isAppEntry = (entry: Entry): entry is Entry<Resource> => isResource(entry) && isApp(entry.offering)

function stockOf(sources: ReadonlyMap<string, Source>, canSeal: boolean): Stock {
  const all = [...sources.values()].flatMap(({ entries }) => entries)
  return {
    entries: all.filter((entry) => !isAppEntry(entry)),
    apps: all.filter(isAppEntry),
    instructions: [...sources].flatMap(([source, { instructions }]) => instructions.map((text) => ({ source, text }))),
    extensions: canSeal && [...sources.values()].some(({ tasks }) => tasks) ? { [TASKS]: {} } : {},
  }
}

/** Without a key to seal their ids with, there are no tasks. */
export function openGate({ settings, log }: Core, canSeal: boolean, onChange: () => void): Gate {
  const sources = new Map<string, Source>()
  let stock = stockOf(sources, canSeal)
  /** Keyed by everything that a catalog depends on, all of it read afresh: this remembers schemas, not permissions. */
  const catalogs = new LRUCache<string, Catalog>({
    maxSize: CATALOG_BYTES,
    sizeCalculation: bytesOf,
  })
  /** Of a host's many permissions, only those that some action demands make a difference. */
  let demanded: readonly string[] = []
  /** One request asks several times. */
  let last: { admission: Admission; catalog: Catalog } | undefined
  const noted = new Set<string>()
  const queue = (): string | undefined => [...sources].find(([, { tasks }]) => tasks?.enqueue)?.[0]

  function entryOf(source: string, offering: Named, allowed: ReadonlySet<string>): Entry {
    const given = asTool(offering)
    if (offering.form === 'resource' && isApp(offering)) return { source, offering, given, tool: given }
    const isUse = (name: string): boolean =>
      settings.declaredScopes.some((scope) => scope.name === name && scope.access === 'use')
    const saysItWrites = given.actions.length === 1 && Object(given.annotations).readOnlyHint === false
    const all = given.actions.map((action) => ({
      ...action,
      writes: action.writes ?? (isUse(action.scope) || saysItWrites || action.destructive === true),
    }))
    const denied = given.type === 'project' ? settings.denied : settings.deniedByHost
    return {
      source,
      offering,
      given: { ...given, actions: all } as Tool,
      tool: { ...given, actions: listed({ name: given.name, actions: all }, { allowed, denied }) } as Tool,
    }
  }

  return {
    provide(source, given, allowlist = settings.features.find(({ name }) => name === source)?.tools ?? []) {
      const allowed = new Set(allowlist)
      const offerings = given as readonly (Named | Exclude<Offering, Tool>)[]
      const own = offerings.flatMap((each) =>
        each.form === 'instructions' || each.form === 'tasks' ? [] : entryOf(source, each, allowed),
      )
      const others = [...sources].flatMap(([name, { entries }]) => (name === source ? [] : entries))
      const mistakes = own.flatMap((entry) => mistakesIn(entry, [...others, ...own], allowed, settings))
      if (mistakes.length > 0) throw new SettingsError([...new Set(mistakes)].join('\n'))

      for (const note of own.flatMap((entry) => notesOn(entry, own, allowed, settings))) {
        if (!noted.has(note)) log.warn(note)
        noted.add(note)
      }
      sources.set(source, {
        entries: own,
        instructions: offerings.flatMap((each) => (each.form === 'instructions' ? each.text : [])),
        tasks: offerings.find((each) => each.form === 'tasks'),
      })
      stock = stockOf(sources, canSeal)
      demanded = [
        ...new Set(stock.entries.flatMap(({ tool }) => tool.actions.flatMap(({ permission }) => permission ?? []))),
      ]
      catalogs.clear()
      last = undefined
      onChange()
    },

    catalogFor(admission, payer) {
      if (last?.admission === admission) return last.catalog
      const { terms, project, membership, access, scopes, permissions } = admission
      const held = demanded.map((name) => Number(permissions.includes(name))).join('')
      const key = `${terms.resource.type} ${project?.kind} ${membership?.role} ${access} ${scopes} ${held}`
      let catalog = catalogs.get(key)
      if (!catalog) {
        const start = performance.now()
        catalog = buildCatalog(stock, admission, settings)
        payer?.charge(performance.now() - start, start)
        catalogs.set(key, catalog)
      }
      last = { admission, catalog }
      return catalog
    },

    offer() {
      const { entries, apps } = stock
      const names = [...entries, ...apps].flatMap(({ given }) => [
        given.name,
        ...given.actions.flatMap((each) => namesOf(given.name, each)),
      ])
      const uses = entries.flatMap((entry) => usesOf(entry, entries))
      return { names: [...new Set(names)], uses: [...new Map(uses.map((use) => [JSON.stringify(use), use])).values()] }
    },

    lastMistakes: () => queueMistakes(stock.entries, queue() !== undefined, canSeal),
    sourceOf: ({ type, name }) =>
      stock.entries.find(({ offering }) => !offering.form && offering.type === type && offering.name === name)?.source,
    taskSource: (source) => sources.get(source ?? '')?.tasks,
    queue,
  }
}
