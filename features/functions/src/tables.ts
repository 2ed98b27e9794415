import type { Json, OfProject } from '@roomkey/db'
import type { Answer, Job, TaskState, TraceHeaders } from '@roomkey/tools'
import type { Generated } from 'kysely'

declare module '@roomkey/db' {
  interface Tables {
    functions: OfProject & {
      name: string
      description: string
      inputSchema: Json<Record<string, unknown>, string | undefined>
      url: string
      published: Generated<boolean>
      approve: Generated<boolean>
      /** Account ids. `null` means everyone who may use the project. */
      allowedCallers: string[] | null
    }
    runs: OfProject & {
      key: Generated<string>
      /** What tools show: the key for a call, the host's own id for a run that it recorded. */
      id: string
      name: string
      accountId: string | null
      /** `null` for a run that the host recorded. */
      grantId: string | null
      idempotencyKey: string | null
      input: Json<unknown, string | undefined>
      /** Of the call that started it, for each delivery. */
      /** Whether its call's token was bound to a key, which a tenant may come to demand before it is delivered. */
      usesDpop: Generated<boolean>
      traceHeaders: Json<TraceHeaders | null, string | undefined>
      status: 'queued' | 'running' | 'succeeded' | 'failed' | 'stopped'
      attempts: Generated<number>
      /** The host has taken the run over, and reports on it. */
      accepted: Generated<boolean>
      silenceSeconds: number
      /** The lease: when the sweeper steps in, unless something has happened to the run by then. */
      dueAt: Date
      questionNumber: Generated<number>
      question: string | null
      answer: string | null
      /** An account's id. With run controls, it need not be the one that started the run. */
      answeredBy: string | null
      logLines: Generated<number>
      lastLog: string | null
      result: Json<unknown, string | undefined>
      error: string | null
      createdAt: Date
      endedAt: Date | null
    }
    /** The calls of the host's own tools that run on the queue. */
    taskRuns: {
      key: string
      /** `null` outside a project. */
      kind: string | null
      projectId: string | null
      accountId: string
      grantId: string
      job: Json<Job | null, string | null>
      stage: 'queued' | 'running' | 'waiting' | 'ended'
      state: Json<TaskState, string>
      /** To the questions in `state`, so far. */
      answers: Json<Record<string, Answer>, string>
      /** Counts the changes to `answers`. */
      version: number
      message: string | null
      createdAt: Date
      updatedAt: Date
      dueAt: Date | null
    }
    runLogs: { runKey: string; line: number; time: Date; text: string }
  }
}
