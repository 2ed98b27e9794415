import DataLoader from 'dataloader'

/**
 * Lets concurrent callers share one query. A caller only ever joins a batch that has not been sent, and nothing is
 * remembered, so no answer is older than its question. An `Error` among the answers fails only its own caller.
 */
export function batched<Question, Answer>(
  answer: (questions: readonly Question[]) => Promise<readonly (Answer | Error)[]>,
): (question: Question) => Promise<Answer> {
  const loader = new DataLoader(answer, { cache: false, maxBatchSize: 500, batchScheduleFn: setImmediate })
  return (question) => loader.load(question)
}

/**
 * An array parameter whose length the planner cannot see. When it can, it finds a plan for a short array cheaper than
 * the prepared one, and so plans anew for every batch.
 */
export function arrayParameter(position: number, type: string): string {
  return `(select $${position}::${type}[])::${type}[]`
}
