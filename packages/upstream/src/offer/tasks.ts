import type { AccountContext, ProjectContext, Task, TaskSource } from '@roomkey/tools'
import type { Arguments, Reply, Send } from '../backends/backend.js'
import { checkAnswers } from '../confine/answers.js'
import { findAction, type Listed } from '../settings/tool.js'
import type { Upstream } from '../settings/upstream.js'

/** The server's own id, and the action that gave it. The gate seals both to the grant, and a client sees neither. */
export function taskOf({ action }: Listed, task: Task): Task {
  return { ...task, id: JSON.stringify([action.label, task.id]) }
}

/** Passes `tasks/get`, `tasks/update` and `tasks/cancel` to the server, as the caller. */
export function taskSourceOf({ tools }: Upstream, send: Send): TaskSource {
  async function ask(
    method: string,
    id: string,
    context: AccountContext,
    more: Arguments = {},
  ): Promise<Reply | undefined> {
    const [label, taskId] = JSON.parse(id)
    const listed = findAction(tools, label)
    if (!listed) return undefined
    checkAnswers(Object(more.inputResponses), listed.action)
    const call = {
      name: listed.tool.ownName,
      rpc: { method, params: { taskId, ...more } },
      once: method !== 'tasks/get',
    }
    try {
      return await send(call, context as ProjectContext)
    } catch (error) {
      // This is how a server says that it no longer has the task.
      if (Object(error).code === 'invalid_arguments' && method !== 'tasks/update') return undefined
      throw error
    }
  }

  return {
    form: 'tasks',
    get: async (id, context) => (await ask('tasks/get', id, context))?.task,
    update: async (id, inputResponses, context) => Boolean(await ask('tasks/update', id, context, { inputResponses })),
    cancel: async (id, context) => Boolean(await ask('tasks/cancel', id, context)),
  }
}
