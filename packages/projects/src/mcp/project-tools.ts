import { ROLES } from '@roomkey/directory'
import { ACCESS_LEVELS } from '@roomkey/resource'
import { defineTool, type ProjectContext, type Tool, ToolError } from '@roomkey/tools'
import { z } from 'zod'

export const summarySchema = z.object({
  kind: z.string(),
  id: z.string(),
  title: z.string(),
  role: z.enum(ROLES),
  access: z.enum(ACCESS_LEVELS).describe('`view` only reads; `use` can also run things.'),
})

function summaryOf({ project: { kind, id, title }, role, access }: ProjectContext): z.output<typeof summarySchema> {
  return { kind, id, title, role, access }
}

export const projectTools: readonly Tool[] = [
  defineTool({
    name: 'get_project',
    title: 'Get the project',
    description: 'Says which project this is, and the role and access that the person has in it now. Call it first.',
    scope: 'project:read',
    input: { id: z.string().optional().describe('Not needed. Any id but this project’s is not found.') },
    output: summarySchema.shape,
    run({ id }, context) {
      if (id && id.trim() !== context.project.id) throw new ToolError('not_found', 'There is no such project.')
      return summaryOf(context)
    },
  }),
  defineTool({
    name: 'list_projects',
    title: 'List projects',
    description: 'Lists the projects that this connection reaches, which is always exactly one.',
    scope: 'project:read',
    output: { projects: z.array(summarySchema) },
    run: (_, context) => ({ projects: [summaryOf(context)] }),
  }),
]
