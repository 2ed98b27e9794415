import { invalidArguments, NO_CALL, type ObjectSchema } from '@roomkey/tools'
import type { Arguments, CallContext, Reply } from '../backends/backend.js'
import { detailOf, isDenial, NoSuchRecord, Unfit } from '../errors.js'
import { schemaAt, stepsTo } from '../json-schema.js'
import type { Lookup } from '../settings/bind.js'
import { fill } from '../template.js'
import { valueAt, withValue } from './paths.js'
import { formsOf, namesOwnProject } from './rows.js'

export interface Callable {
  readonly schema: ObjectSchema
  ask(given: Arguments, context: CallContext): Promise<Reply>
}

export type Guard = (given: Arguments, context: CallContext) => Promise<void>

/** Asks about a record that may be another project's. Progress and the server's refusal are kept from the client, since they could show that it exists. */
export function withoutClues<Result>(
  context: CallContext,
  ask: (context: CallContext) => Promise<Result>,
): Promise<Result> {
  const { signal } = context.call
  const call = { ...NO_CALL, signal, confirm: () => context.call.confirm() }
  return ask({ ...context, call }).catch((error: unknown) => {
    throw isDenial(error) ? new NoSuchRecord(detailOf(error)) : error
  })
}

/** Lets a call through only if the other action shows the record that it names to be in this project. */
export function lookupGuard({ lookup, with: given, field, value }: Lookup, own: ObjectSchema, other: Callable): Guard {
  const shared = Object.keys(other.schema.properties ?? {}).filter((name) => other.schema.required?.includes(name))
  const pairs = given ? Object.entries(given) : shared.map((name) => [name, name] as const)
  const fix = `say with \`with\` which arguments ${lookup} takes from it`
  if (pairs.length === 0) throw new Unfit(`its look-up would name no record; ${fix}`)
  for (const [theirs, ours] of pairs) {
    if (!schemaAt(own, stepsTo(own, ours))) throw new Unfit(`it admits no argument ${ours}; ${fix}`)
    if (!schemaAt(other.schema, stepsTo(other.schema, theirs))) throw new Unfit(`${lookup} admits no ${theirs}; ${fix}`)
  }

  return async (args, context) => {
    const project = fill(value, context)
    const asked = pairs.reduce((all: Arguments, [theirs, ours]) => {
      const named = valueAt(args, ours) ?? ''
      if (named === '') throw invalidArguments([`${ours}: give it`])
      return withValue(all, stepsTo(other.schema, theirs), named)
    }, {})
    const reply = await withoutClues(context, (quiet) => other.ask(asked, quiet))
    const records = reply.isError ? [] : formsOf(reply).filter((form) => valueAt(form, field) !== undefined)
    if (records.length === 0 || !records.every((record) => namesOwnProject(record, field, project))) {
      throw new NoSuchRecord(`${lookup} shows no ${field} of ${project}`)
    }
  }
}
