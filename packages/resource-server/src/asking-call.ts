import { type Action, type Ask, type Call, type Question, type Supports, type Task, ToolError } from '@roomkey/tools'
import { Conversation, type Questions } from './conversation.js'

/** What a call in a request and a call on the queue have in common. Most ask nothing, and pay nothing for it. */
export abstract class AskingCall implements Pick<Call, 'ask' | 'relay' | 'relayed' | 'offerTask'> {
  /** Set as something that writes is started. From then on the call may have acted, and must not start again. */
  mayAct = false
  /** Set as something that was approved is started. It must not start again either, even if it only reads. */
  runsOnApproval = false
  task: Task | undefined
  #conversation: Conversation | undefined

  protected abstract get accountId(): string

  get conversation(): Conversation {
    this.#conversation ??= new Conversation()
    return this.#conversation
  }

  /** It holds even if the handler has caught what `ask` threw. */
  get isWaiting(): boolean {
    return this.#conversation?.isWaiting === true
  }

  /** Comes just before the action's `invoke`. */
  starts({ writes, approve }: Pick<Action<never>, 'writes' | 'approve'>): void {
    this.mayAct = writes === true
    this.runsOnApproval = approve === true
  }

  get ask(): Ask {
    return (key, asking) => {
      if (this.mayAct || this.runsOnApproval)
        throw new TypeError(
          'call.ask: with `writes` or `approve`, an action must ask in `prepare`, since `run` runs once.',
        )
      return this.conversation.ask(key, asking, this.accountId) as never
    }
  }

  get relayed(): Call['relayed'] {
    return this.#conversation?.relayed
  }

  relay(questions: Questions, state: unknown): never {
    return this.conversation.relay(questions, state)
  }

  offerTask(task: Task): void {
    this.task = task
  }
}

function advice(question: Question): string {
  return question.mode === 'url'
    ? `This client cannot show a link by itself. Show the person this one, and call again once they are done: ${question.url} (${question.message})`
    : `It must ask the person “${question.message}”, and this client cannot show a form. Tell them to use a client that supports MCP elicitation, or the product itself.`
}

/** A server must not ask what the client has not declared. */
export function checkAskable(questions: Questions, supports: Supports): void {
  const unaskable = Object.values(questions).filter(({ mode = 'form' }) => !supports[mode])
  if (unaskable.length > 0) throw new ToolError('needs_person', unaskable.map(advice).join(' '))
}

/** Questions as MCP carries them, in a result or a task. */
export function inputRequestsOf(questions: Questions): Record<string, object> {
  const requests = Object.entries(questions).map(([key, params]) => [key, { method: 'elicitation/create', params }])
  return Object.fromEntries(requests)
}

export const whatWasDone = (mayAct: boolean): string =>
  mayAct ? 'The call may have acted, so look before you repeat it.' : 'Nothing was changed.'

export function accessLost(mayAct: boolean): ToolError {
  return new ToolError('access_lost', `Access was lost while the call was under way. ${whatWasDone(mayAct)}`)
}
