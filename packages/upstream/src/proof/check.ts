import { ToolError } from '@roomkey/tools'
import type { Backend, Send } from '../backends/backend.js'
import { confine } from '../confine/action.js'
import { detailOf, UpstreamFailure } from '../errors.js'
import { wordsOf } from '../field-names.js'
import type { Pins } from '../pins/pin.js'
import type { Listed } from '../settings/tool.js'
import { templatesOf, type Upstream } from '../settings/upstream.js'
import { fill } from '../template.js'
import { checkCompletions } from './completions.js'
import { openFields } from './exercise.js'
import { fieldsOf, keysFor } from './fields.js'
import { untriedIds } from './probes.js'
import { checkRead, type Read, sampleRead } from './reads.js'
import { type Outcome, pairsOf, type Side, type Subject, sidesOf } from './sides.js'
import { checkWrite } from './writes.js'

const DESTROYS = /^(delete|remove|destroy|erase|purge|archive|clear)$/

/** `untried`: nothing was learnt, so a proof from before still stands. */
export type Trial = Outcome & { readonly untried?: true }

const untried = (detail: string): Trial => ({ result: 'unproven', detail, untried: true })

function untriedFor(error: unknown): Trial {
  if (error instanceof UpstreamFailure) return untried(`the server gave no usable answer: ${error.detail}`)
  if (error instanceof ToolError) return untried(`${detailOf(error)} Give it under \`check\`.`)
  throw error
}

/** Two projects about which the server is told the same cannot be kept apart, whatever the probes find. */
function sameBindNote(upstream: Upstream, { settings: { bind } }: Subject, sides: readonly Side[]): string | undefined {
  if (!bind || upstream.verifiesAssertion || upstream.headersFrom) return undefined
  const told = ({ caller }: Side): string =>
    JSON.stringify(templatesOf(upstream, bind).map((each) => fill(each, caller)))
  const pair = pairsOf(sides).find(({ target, outsider }) => told(target) === told(outsider))
  if (!pair) return undefined
  return `its \`bind\` is the same for ${pair.target.name} and ${pair.outsider.name}, so it names only their tenant; bind it by the project too`
}

async function judge(upstream: Upstream, subject: Subject, sides: readonly Side[], reads: Read[]): Promise<Trial> {
  const writes = subject.settings.access === 'use'
  const alike = sameBindNote(upstream, subject, sides)
  if (writes && alike) return { result: 'leaks', detail: alike }
  if (writes && !upstream.check?.writes) {
    return untried('it is a Use action; set `check.writes: true` against a staging server, or give it `trust`')
  }
  const ids = untriedIds(subject, sides).join(', ')
  const lacking: Trial = {
    result: 'unproven',
    detail: `no other project’s ${ids} could be tried; give each project’s under \`arguments\`, or admit fewer \`fields\``,
  }
  if (writes) return openFields(subject) ?? (ids ? lacking : checkWrite(subject, sides, reads))

  const { reads: own = [], ...outcome } = await checkRead(subject, sides)
  if (outcome.result === 'leaks') return outcome
  if (alike) return { result: 'leaks', detail: alike }
  const suggestions = await checkCompletions(subject, sides)
  if (suggestions) return suggestions
  // A list that all projects share cannot watch writes: one project's new row may push another's off the page.
  const isShared =
    subject.settings.bind?.replies[0] && !fieldsOf(subject).some(({ isId, required }) => isId && required)
  if (!isShared) reads.push(...own)
  return outcome
}

/** Reads come first, as they show what the writes do. What destroys comes last, as the others need its records. */
function turnOf({ tool, action }: Listed, pins: Pins): number {
  if (action.access === 'view') return 0
  const isDelete = pins.get(tool.ownName)?.route?.method === 'DELETE'
  return isDelete || wordsOf(action.label).some((word) => DESTROYS.test(word)) ? 2 : 1
}

/** Names the keys under `arguments` that no action takes, as likely misspelt. Those of unchecked tools are left alone. */
function strayNote(subjects: readonly Subject[], sides: readonly Side[], pins: Pins): string {
  const taken = subjects.flatMap((subject) => fieldsOf(subject).flatMap((field) => keysFor(subject, field)))
  const unchecked = JSON.stringify([...pins].filter(([name]) => !subjects.some(({ tool }) => tool === name)))
  const strays = [...new Set(sides.flatMap((side) => Object.keys(side.arguments)))].filter(
    (key) => !taken.includes(key) && !unchecked.includes(`"${key.split('.').at(-1)}":`),
  )
  return strays[0] ? `. No action takes ${strays.join(' or ')}, so correct or remove that under \`arguments\`` : ''
}

/** Probes actions with the test projects, through the very code that a client's calls take. Gives each by its label. */
export async function runCheck(
  upstream: Upstream,
  backend: Backend,
  actions: readonly Listed[],
  pins: Pins,
): Promise<Map<string, Trial>> {
  const sides = sidesOf(upstream)
  const trials = new Map<string, Trial>()
  const reads: Read[] = []
  let sent = 0
  const send: Send = (call, context) => {
    sent += 1
    return backend.callTool(call, context)
  }

  const subjects = actions
    .toSorted((one, other) => turnOf(one, pins) - turnOf(other, pins))
    .map((listed) => ({
      ...confine(upstream, listed, pins, send),
      settings: listed.action,
      tool: listed.tool.ownName,
      sent: () => sent,
    }))

  async function trialOf(subject: Subject): Promise<Trial> {
    if (sides.length === 0)
      return untried(`give ${upstream.name} a \`check\` with two sibling projects, or give it \`trust\``)
    return judge(upstream, subject, sides, reads).catch(untriedFor)
  }

  // A read that fails here does so again in its own trial, which says why.
  for (const subject of subjects)
    if (subject.settings.access === 'view') await sampleRead(subject, sides).catch(untriedFor)
  const note = strayNote(subjects, sides, pins)
  for (const subject of subjects) {
    const trial = await trialOf(subject)
    trials.set(subject.settings.label, { ...trial, detail: trial.detail + note })
  }
  return trials
}
