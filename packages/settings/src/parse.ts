import { z } from 'zod'
import { SettingsError, UnsetVariable, VARIABLES } from './read.js'

function explain(issue: z.core.$ZodIssue): string {
  const name = VARIABLES[String(issue.path[0])] ?? z.core.toDotPath(issue.path)
  if (issue.input instanceof UnsetVariable) return `${name}: set the environment variable ${issue.input.name}`
  if (issue.code === 'invalid_key') return `${name}: ${issue.issues[0]?.message}`
  const missing =
    issue.code === 'invalid_type' && issue.input === undefined && issue.message.startsWith('Invalid input')
  return `${name}: ${missing ? 'this setting is required' : issue.message}`
}

/** Parses one package's settings, or stops the start with each wrong setting's name and fix. It never quotes a value. */
export function parseSettings<Schema extends z.ZodType>(schema: Schema, raw: unknown): z.output<Schema> {
  const parsed = schema.safeParse(raw, { reportInput: true })
  if (parsed.success) return parsed.data
  throw new SettingsError(parsed.error.issues.map(explain).join('\n'))
}
