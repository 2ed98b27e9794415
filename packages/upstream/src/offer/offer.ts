import type { Action, Offering, ProjectContext, Tool } from '@roomkey/tools'
import type { Send } from '../backends/backend.js'
import { confine } from '../confine/action.js'
import { detailOf } from '../errors.js'
import type { Entry } from '../pins/lock.js'
import type { Pin } from '../pins/pin.js'
import { needsProof, objection, UNPINNED, type Verdicts, type Withheld } from '../pins/verdicts.js'
import type { Listed, UpstreamTool } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'
import { appOffering, type FindPage } from './apps.js'
import { type Admitted, promptOf, resourceOf } from './prompts-and-resources.js'
import { taskSourceOf } from './tasks.js'

function actionOf(upstream: Upstream, { tool, action, pin, confined }: Admitted): Action<ProjectContext> {
  const { name, scope, role, permission, access, approve, description = '' } = action
  return {
    name,
    scope,
    role,
    permission,
    approve,
    description,
    inputSchema: confined.schema,
    outputSchema: confined.outputSchema,
    wholeInput: pin.whole,
    bound: action.bind?.filled.map(({ argument }) => argument),
    exactNumbers: !upstream.server,
    destructive: (tool.annotations ?? pin.annotations)?.destructiveHint,
    writes: access === 'use',
    check: confined.check,
    invoke: confined.invoke,
  }
}

/** A withheld tool is given to the gate with no actions. Nobody is offered it, and no other tool can take its name. */
function toolOf({ kinds }: Upstream, tool: UpstreamTool, pin: Pin, actions: Action<ProjectContext>[]): Tool {
  return {
    type: 'project',
    name: tool.name,
    kinds,
    actionArgument: tool.actionArgument,
    title: tool.annotations?.title ?? pin.title,
    description: tool.description ?? pin.description ?? '',
    icons: pin.icons,
    _meta: pin.ui && { ui: pin.ui },
    // Only its server knows whether it reaches outside the product, so Roomkey's own default does not apply.
    annotations: { openWorldHint: undefined, ...(tool.annotations ?? pin.annotations) },
    actions,
  }
}

/** All that the settings list of an upstream, as Roomkey offers it. */
export function offer(
  upstream: Upstream,
  verdicts: Verdicts,
  send: Send,
  findPage: FindPage,
): { offerings: Offering[]; withheld: Withheld[] } {
  const pins = new Map([...verdicts].flatMap(([name, verdict]) => ('pin' in verdict ? [[name, verdict.pin]] : [])))
  const withheld: Withheld[] = []

  function admitted(listed: Listed, pin: Pin, entries: readonly Entry[]): Admitted[] {
    let reason = objection(upstream, listed, pins, entries)
    const isTrusted = !needsProof(upstream, listed)
    try {
      if (!reason)
        return [{ ...listed, pin, isTrusted, kinds: upstream.kinds, confined: confine(upstream, listed, pins, send) }]
    } catch (error) {
      reason = { reason: 'unfit', why: detailOf(error) }
    }
    withheld.push({ tool: listed.action.label, ...reason })
    return []
  }

  function offeringsOf(tool: UpstreamTool): Offering[] {
    const verdict = verdicts.get(tool.ownName) ?? UNPINNED
    if (!('pin' in verdict)) {
      withheld.push({ tool: tool.ownName, ...verdict })
      return tool.form === 'tool' ? [toolOf(upstream, tool, {}, [])] : []
    }
    const { pin, entries } = verdict
    const actions = tool.actions.flatMap((action) => admitted({ tool, action }, pin, entries))
    const text = tool.description ?? pin.description
    if (tool.form === 'instructions') return text ? [{ form: 'instructions', text }] : []
    if (tool.form === 'prompt') return actions.map(promptOf)
    if (tool.form === 'resource') return actions.map((each) => resourceOf(each, send))
    return [
      toolOf(
        upstream,
        tool,
        pin,
        actions.map((each) => actionOf(upstream, each)),
      ),
    ]
  }

  const apps = new Map([...pins.values()].flatMap(({ app }) => (app ? [[app.uri, appOffering(app, findPage)]] : [])))
  const tasks = upstream.server || upstream.openapi ? [] : [taskSourceOf(upstream, send)]
  return { offerings: [...upstream.tools.flatMap(offeringsOf), ...apps.values(), ...tasks], withheld }
}
