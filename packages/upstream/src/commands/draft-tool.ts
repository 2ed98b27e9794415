import type { Definition } from '../backends/backend.js'
import { Unfit } from '../errors.js'
import { lastStep } from '../field-names.js'
import { choicesOf, type Fields, shapesOf } from '../json-schema.js'
import { acceptableName } from '../settings/tool.js'
import { fieldsFor, freeTextIn, pathsIn, selectorIn, soundsLikeRead } from './guesses.js'

/** Each argument to fill in, with its value. */
export type Binding = Readonly<Record<string, string>>

export interface ToolDraft {
  readonly settings: Record<string, unknown>
  readonly text: readonly string[]
}

export function bindOf(binding: Binding): unknown {
  const ways = Object.entries(binding).map(([argument, value]) => ({
    argument,
    ...(value !== '{project.id}' && { value }),
  }))
  return ways.length > 1 ? ways : ways[0]
}

function shapesIn({ inputSchema, unfit }: Definition): Fields[] {
  if (unfit) throw new Unfit(String(unfit))
  return shapesOf(Object(inputSchema))
}

export function argumentPaths(definition: Definition): string[] {
  return shapesIn(definition).flatMap((shape) => pathsIn(Object(definition.inputSchema), shape).map(([path]) => path))
}

/** One tool's settings, with only what differs from the upstream's defaults: View, and `binding`. */
export function draftTool(definition: Definition, binding: Binding, onlyReads: boolean): ToolDraft | undefined {
  const { name, description, annotations, route } = definition
  const root = Object(definition.inputSchema)
  const shapes = shapesIn(definition)
  const paths = argumentPaths(definition)
  const places = Object.entries(binding).map(([argument, value]) => {
    const place = paths.includes(argument) ? argument : paths.find((path) => lastStep(path) === argument)
    if (!place) throw new Unfit(`no ${Object.keys(binding).join(' and ')} to bind`)
    return [place, value] as const
  })
  const text = shapes.flatMap((shape) => freeTextIn(root, shape))
  if (definition.form) return { settings: {}, text }
  const isNested = places.some(([place]) => !Object.hasOwn(binding, place))
  const heading = {
    ...(acceptableName(name) !== name && { name: acceptableName(name) }),
    ...(isNested && { bind: bindOf(Object.fromEntries(places)) }),
  }
  const { readOnlyHint } = Object(annotations)
  const selector = route ? undefined : selectorIn(root, shapes)
  if (!selector) {
    if (readOnlyHint ?? soundsLikeRead(name)) return { settings: heading, text }
    return onlyReads ? undefined : { settings: { ...heading, access: 'use' }, text }
  }

  const taken = [selector, ...places.map(([place]) => place)]
  const actions = shapes.flatMap((shape) => {
    const names = (choicesOf(root, shape.properties[selector]) ?? []).map(String)
    return names.flatMap((action) => {
      const reads = readOnlyHint === true || soundsLikeRead(action)
      const all =
        names.length > 1 ? fieldsFor(action, names, String(description ?? ''), shape) : Object.keys(shape.properties)
      const fields = all.filter((field) => !taken.includes(field))
      return onlyReads && !reads ? [] : [[action, { ...(!reads && { access: 'use' }), ...(fields[0] && { fields }) }]]
    })
  })
  if (actions.length === 0) return undefined
  return {
    settings: {
      ...heading,
      ...(selector !== 'action' && { actionArgument: selector }),
      actions: Object.fromEntries(actions),
    },
    text,
  }
}
