import { type ProjectContext, ToolError } from '@roomkey/tools'
import { z } from 'zod'

/** Who calls, and in which project: all that an upstream is ever told. */
export type Caller = Pick<ProjectContext, 'account' | 'role' | 'permissions' | 'access' | 'binding'> & {
  readonly project: Pick<ProjectContext['project'], 'kind' | 'id' | 'attributes'>
}

const PLACEHOLDER = /\{\s*([^{}"]*?)\s*\}/g
const KNOWN = /^(project\.(id|kind)|account\.(id|email)|(account\.)?attributes\..+)$/

export function placeholders(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
}

/** Whether a template may tell projects apart. An attribute could name just their tenant, which the check finds out. */
export function namesProject(template: string): boolean {
  return placeholders(template).some((name) => name === 'project.id' || name.startsWith('attributes.'))
}

export const templateSchema = z
  .string({ error: 'give text; in YAML, quote a value that starts with { or is a number' })
  .trim()
  .min(1)
  .refine(
    (template) => placeholders(template).every((name) => KNOWN.test(name)),
    'the placeholders are {project.id}, {project.kind}, {attributes.NAME}, {account.id}, {account.email} and {account.attributes.NAME}',
  )

function factOf(name: string, { project, account }: Caller): string | null | undefined {
  const [, ofAccount, attribute] = /^(account\.)?attributes\.(.+)$/s.exec(name) ?? []
  if (attribute) {
    const { attributes } = ofAccount ? account : project
    return Object.hasOwn(attributes, attribute) ? attributes[attribute] : undefined
  }
  if (name.startsWith('project.')) return name === 'project.id' ? project.id : project.kind
  return name === 'account.id' ? account.id : account.email
}

/** A blank would read as "no filter" to many servers, so a missing fact refuses the call. */
export function fill(template: string, caller: Caller, write = (fact: string, _name: string): string => fact): string {
  return template.replace(PLACEHOLDER, (_, name: string) => {
    const fact = factOf(name, caller)
    if (fact?.trim()) return write(fact, name)
    throw new ToolError('failed', `This tool needs ${name}, which is not set here. An administrator can set it.`)
  })
}

/** The template with `standIn` for each placeholder. */
export function sketch(template: string, standIn: string): string {
  return template.replace(PLACEHOLDER, standIn)
}
