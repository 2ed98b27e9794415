import { type Core, reachProjects } from '@roomkey/grants'
import { defineTool, pageOf, pagingInput, pagingOutput, readCursor, type Tool, writeCursor } from '@roomkey/tools'
import { z } from 'zod'
import { summarySchema } from './project-tools.js'

const printable = z.string().regex(/^\P{Cc}*$/u)

/** What the account connection has besides the project tools. */
export function accountTools(core: Core): Tool[] {
  return [
    defineTool({
      type: 'account',
      name: 'list_projects',
      title: 'List projects',
      description:
        'Lists the projects that this account can reach now. Call it first: the other tools take its `project`.',
      scope: 'project:read',
      input: pagingInput,
      output: { projects: z.array(summarySchema.extend({ project: z.string() })), ...pagingOutput },
      async run({ cursor, limit }, { account, grantId, call: { usesDpop } }) {
        const after = readCursor(cursor, z.object({ kind: printable, id: printable }))
        const { projects, next } = await reachProjects(
          core,
          { grantId, accountId: account.id, usesDpop: usesDpop === true },
          { after, limit },
        )
        return {
          projects: projects.map(({ project: { kind, id, title }, membership: { role }, access }) => {
            return { project: `${kind}/${id}`, kind, id, title, role, access }
          }),
          next_cursor: next && writeCursor(next),
        }
      },
    }),
    defineTool({
      type: 'account',
      name: 'list_accounts',
      title: 'List accounts',
      description: 'Lists every account in the product. Only an administrator has this tool.',
      scope: 'project:read',
      permission: 'admin',
      input: pagingInput,
      output: {
        accounts: z.array(
          z.object({
            id: z.string(),
            name: z.string(),
            email: z.string().nullable(),
            disabled: z.boolean(),
            admin: z.boolean(),
          }),
        ),
        ...pagingOutput,
      },
      async run({ cursor, limit }) {
        const found = await core.directory.listAccounts({ after: readCursor(cursor, printable), limit: limit + 1 })
        const { rows, next_cursor } = pageOf(found, limit, ({ id }) => id)
        return {
          accounts: rows.map(({ id, name, email, disabled, admin }) => ({ id, name, email, disabled, admin })),
          next_cursor,
        }
      },
    }),
  ]
}
