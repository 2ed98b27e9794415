import type { CoreSettings } from '@roomkey/grants'
import { placeholders } from '../template.js'
import { type ActionSettings, placeOf } from './tool.js'
import { templatesOf, type Upstream } from './upstream.js'

function scopeProblem({ scope, access }: ActionSettings, { scopesOf, denied }: CoreSettings): string | undefined {
  if (denied(scope)) return `the scope ${scope} is on the denylist`
  const declared = scopesOf.project.find(({ name }) => name === scope)
  if (!declared) return `${scope} is not a project scope; declare it under \`scopes\`, with its \`text\` and \`access\``
  if (access === 'use' && declared.access === 'view') {
    return `consent shows ${scope} as View, so it cannot allow a change; give a scope whose access is use`
  }
  return undefined
}

/** An id is unique only within its kind, so an id alone could lead two projects to the same data. */
function goesByIdAlone(upstream: Upstream): boolean {
  const { headersFrom, verifiesAssertion, server, tools } = upstream
  return tools
    .flatMap(({ actions }) => actions)
    .some(({ bind }) => {
      if (!bind || (bind.upstream && (headersFrom || verifiesAssertion || server))) return false
      const names = templatesOf(upstream, bind).flatMap(placeholders)
      return names.includes('project.id') && !names.includes('project.kind')
    })
}

/** Where an upstream's settings disagree with the rest: one line for each, with its fix. */
export function disagreements(upstream: Upstream, settings: CoreSettings): string[] {
  const kinds = [...settings.kinds.keys()]
  const unknown = upstream.kinds?.filter((kind) => !kinds.includes(kind)) ?? []
  const problems = unknown.map((kind) => `kinds: there is no kind ${kind}; the kinds are ${kinds.join(', ')}`)
  const served = new Set(upstream.kinds ?? kinds)
  if (served.size > 1 && !upstream.uniqueIds && goesByIdAlone(upstream)) {
    problems.push(
      'kinds: projects of two kinds may share an id, and the server is told only {project.id}. ' +
        `Name one kind, as in \`kinds: [${[...served][0]}]\`, send {project.kind} too, or, if no id can occur ` +
        'under two kinds, set `uniqueIds: true`',
    )
  }
  for (const tool of upstream.tools) {
    const found = new Set(tool.actions.flatMap((action) => scopeProblem(action, settings) ?? []))
    problems.push(...[...found].map((problem) => `${placeOf(tool).join('.')}: ${problem}`))
  }
  return problems.map((problem) => `upstreams.${upstream.name}.${problem}`)
}
