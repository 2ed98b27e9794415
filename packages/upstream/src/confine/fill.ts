import { exactNumber } from '@roomkey/http'
import { hasDotSegment, hasSeparator, type ObjectSchema, ToolError } from '@roomkey/tools'
import type { Arguments } from '../backends/backend.js'
import { isIdName } from '../field-names.js'
import { itemsOf, schemaAt, stepsTo, takesNumber, typesOf } from '../json-schema.js'
import type { FilledArgument } from '../settings/bind.js'
import { type Caller, fill } from '../template.js'
import { withValue } from './paths.js'

/** Gives text the type that its argument has. `007` is not the number `7`, and gives `undefined`. */
export function typeFor(root: object, field: unknown): (text: string) => unknown {
  const types = typesOf(root, field)
  if (types.includes('string')) return (text) => text
  if (types.includes('array')) {
    const item = typeFor(root, itemsOf(root, field))
    return (text) => (item(text) === undefined ? undefined : [item(text)])
  }
  if (!takesNumber(types)) return (text) => text
  return (text) => (/^(0|-?[1-9]\d*)$/.test(text) ? exactNumber(text) : undefined)
}

/** Puts the project into a call's arguments, over whatever stands there. */
export function filler(
  input: ObjectSchema,
  filled: readonly FilledArgument[],
): (given: Arguments, caller: Caller) => Arguments {
  const places = filled.map(({ argument, value }) => {
    const steps = stepsTo(input, argument)
    return { steps, value, isId: isIdName(argument), typed: typeFor(input, schemaAt(input, steps)) }
  })
  return (given, caller) =>
    places.reduce((args, { steps, value, isId, typed }) => {
      const text = fill(value, caller)
      // Customers choose some attributes themselves, and the slug `other#` must not pass for `other`.
      if (hasDotSegment(text) || (isId && hasSeparator(text.replaceAll('/', '')))) {
        throw new ToolError(
          'failed',
          'This project’s name at the server could be read as a URL. Tell an administrator.',
        )
      }
      const filling = typed(text)
      if (filling === undefined)
        throw new ToolError('failed', 'This tool knows projects by number, and this project has none.')
      return withValue(args, steps, filling)
    }, given)
}
