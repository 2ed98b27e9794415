import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { isToolError, type ProjectContext, type SchemaChecker, ToolError } from '@roomkey/tools'
import { LRUCache } from 'lru-cache'
import type { Engine } from '../mcp/engine.js'
import { type Run, selectRuns } from '../runs/run.js'
import type { Callable } from './callable.js'
import { checkedInput } from './input.js'
import { startRun } from './start-run.js'
import type { NewRun } from './write-run.js'

export interface FunctionCall {
  readonly name: string
  readonly input: Readonly<Record<string, unknown>>
  readonly idempotencyKey: string | undefined
  readonly waitSeconds: number
}

type Checked = Omit<NewRun, 'claim'>

const REMEMBERED_CHARACTERS = 2 ** 21

/** Checks calls and starts their runs. */
export class FunctionCalls {
  /**
   * The function as an account last called it, which saves the next call a query. It permits nothing: the statement that
   * stores the run refuses it unless the function's row is unchanged.
   */
  readonly #lastCalled = new LRUCache<string, Callable>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (target, key) => key.length + JSON.stringify(target).length,
  })

  constructor(
    private readonly engine: Engine,
    private readonly checker: SchemaChecker,
  ) {}

  /** A repeat under the same idempotency key gives the run that the first call made. */
  async start(asked: FunctionCall, context: ProjectContext): Promise<Run> {
    const { engine } = this
    const { name, waitSeconds } = asked
    const { binding, account, call } = context
    const start = { context, waitSeconds, beganAt: performance.now() }
    const key = JSON.stringify([binding, account.id, name])

    const remembered = this.#lastCalled.get(key)
    if (remembered) {
      // Any refusal is left to the function as it is now.
      const checked = await this.#check(asked, remembered, context, remembered.version).catch(ignoreRefusal)
      const run = checked && (await startRun(engine, checked, { ...start, url: remembered.url }))
      if (run) {
        call.ranFunction = name
        return run
      }
      this.#lastCalled.delete(key)
    }

    const target = await engine.findCallable({ binding, accountId: account.id }, name)
    if (!target) throw new ToolError('not_found', 'There is no such function. `list` shows those that you can call.')
    call.ranFunction = name
    const checked = await this.#check(asked, target, context, undefined)
    const started = await startRun(engine, checked, { ...start, url: target.url })
    // An approval can be spent only once, so such a call could not be tried a second time.
    if (started && !target.approve) this.#lastCalled.set(key, target)
    const run = started ?? (await this.#findEarlier(checked))
    if (run) return run
    const { unfinished } = engine.limits
    throw new ToolError('unavailable', `You have ${unfinished} unfinished runs here. Wait for some to end.`)
  }

  async #check(
    { name, input: given, idempotencyKey }: FunctionCall,
    target: Callable,
    context: ProjectContext,
    functionVersion: string | undefined,
  ): Promise<Checked> {
    const { binding, project, account, grantId, call } = context
    const input = await checkedInput(this.checker, target.inputSchema, given, context)
    if (target.approve) await call.requireApproval({ name, input })
    await this.engine.worker.installed()
    await call.confirm()
    return {
      key: randomUUID(),
      binding,
      kind: project.kind,
      projectId: project.id,
      accountId: account.id,
      grantId,
      name,
      input,
      inputText: JSON.stringify(input),
      idempotencyKey,
      traceHeaders: call.traceHeaders ?? null,
      usesDpop: call.usesDpop === true,
      functionVersion,
    }
  }

  async #findEarlier({ binding, accountId, idempotencyKey, name, inputText }: Checked): Promise<Run | undefined> {
    if (idempotencyKey === undefined) return undefined
    const run = await selectRuns(this.engine.core.db)
      .select('input')
      .where((row) => row.and({ binding, accountId, idempotencyKey }))
      .executeTakeFirst()
    if (!run || (run.name === name && isDeepStrictEqual(run.input, JSON.parse(inputText)))) return run
    throw new ToolError('conflict', 'This idempotency_key was used for another call. Give each call a key of its own.')
  }
}

function ignoreRefusal(error: unknown): undefined {
  if (!isToolError(error)) throw error
  return undefined
}
