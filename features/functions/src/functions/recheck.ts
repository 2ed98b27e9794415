import { type Admission, type Core, checkWork, type ProjectStanding } from '@roomkey/grants'
import type { Gate } from '@roomkey/resource-server'
import { CALL_SCOPE } from './callable.js'

export interface Caller {
  readonly grantId: string
  readonly binding: string
  readonly kind: string
  readonly projectId: string
  readonly usesDpop: boolean
}

/** The queue outlasts a restart, and with it a change of the denylist. */
function mayCall(tools: Gate, admission: Admission): boolean {
  const functions = tools.catalogFor(admission).tools.get('functions')
  return functions?.actions.some(({ name }) => name === 'call') ?? false
}

/** The decision that admitted the call, made again from fresh facts. A refusal is audited and gives nothing. */
export function recheck(core: Core, tools: Gate, caller: Caller): Promise<ProjectStanding | undefined> {
  const work = { ...caller, project: { kind: caller.kind, id: caller.projectId } }
  return checkWork(core, work, ({ scopes }, admission) => scopes.includes(CALL_SCOPE) && mayCall(tools, admission))
}
