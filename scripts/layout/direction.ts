import { basename } from 'node:path'
import { packageOf, resolveImport, type Sources } from './sources.js'

/** A package imports only from the rows above its own. */
const ROWS = [
  ['resource', 'binding', 'allowlist', 'settings'],
  ['db'],
  ['directory'],
  ['grants'],
  ['tools', 'web', 'service'],
  ['authorization-server', 'resource-server', 'console', 'admin-api', 'upstream'],
  ['projects', 'workspaces'],
  ['auth', 'mcp'],
  ['cli'],
]

/** The code that signs people in, issues tokens or changes grants stays out of the MCP process. */
const CLOSED_TO_MCP = /^packages\/(web|authorization-server)\/|^packages\/[^/]+\/src\/auth\//

function rowOf(file: string): number {
  return ROWS.findIndex((row) => row.includes(basename(packageOf(file))))
}

export function checkDirection(sources: Sources): string[] {
  return [...sources].flatMap(([file, imports]) => {
    if (rowOf(file) < 0) return [`${packageOf(file)} has no row in scripts/layout/direction.ts`]
    return imports.flatMap((specifier) => {
      const target = resolveImport(file, specifier)
      if (!target) return []
      if (specifier.startsWith('.')) {
        return packageOf(target) === packageOf(file) ? [] : [`${file} leaves its package by the path ${specifier}`]
      }
      return rowOf(target) < rowOf(file) ? [] : [`${file} imports ${specifier}, which is not in a row above its own`]
    })
  })
}

export function checkMcpReach(sources: Sources): string[] {
  const starts = [...sources.keys()].filter((file) => packageOf(file) === 'apps/mcp')
  const routes = new Map(starts.map((file) => [file, file]))
  const problems: string[] = []
  // A Map's iterator also visits what is added on the way.
  for (const [file, route] of routes) {
    for (const specifier of sources.get(file) ?? []) {
      const target = resolveImport(file, specifier)
      if (!target || routes.has(target)) continue
      if (CLOSED_TO_MCP.test(target)) problems.push(`apps/mcp must not reach ${target}, but does by ${route}`)
      else routes.set(target, `${route} > ${target}`)
    }
  }
  return problems
}
