import type { Core } from '@roomkey/grants'
import { Gauge, Histogram } from 'prom-client'

export interface RunMetrics {
  readonly deliveries: Histogram<'outcome'>
  readonly up: Gauge<'part'>
  readonly unfinished: Gauge<'status'>
  readonly oldest: Gauge<'status'>
}

export function runMetrics({ metrics }: Core): RunMetrics {
  const gauge = <Label extends string>(name: string, label: Label, help: string): Gauge<Label> =>
    new Gauge({ name, help, labelNames: [label], registers: [metrics] })
  const up = gauge('roomkey_queue_up', 'part', 'Whether the queue’s worker and its listener work on this replica.')
  for (const part of ['worker', 'listener']) up.set({ part }, 0)
  return {
    up,
    unfinished: gauge('roomkey_runs_unfinished', 'status', 'Runs that have not ended, over all replicas.'),
    oldest: gauge('roomkey_runs_oldest_seconds', 'status', 'The age of the oldest run that has not ended.'),
    deliveries: new Histogram({
      name: 'roomkey_run_delivery_seconds',
      help: 'Deliveries to functions’ endpoints, by outcome.',
      labelNames: ['outcome'],
      buckets: [0.01, 0.05, 0.25, 1, 5, 20],
      registers: [metrics],
    }),
  }
}

/** Sets the gauges that describe the table. */
export async function measureBacklog({ db, now }: Core, { unfinished, oldest }: RunMetrics): Promise<void> {
  const rows = await db
    .selectFrom('runs')
    .select(({ fn }) => ['status', fn.countAll<string>().as('count'), fn.min('createdAt').as('since')])
    .where('endedAt', 'is', null)
    .groupBy('status')
    .execute()
  for (const status of ['queued', 'running']) {
    const row = rows.find((each) => each.status === status)
    unfinished.set({ status }, Number(row?.count ?? 0))
    oldest.set({ status }, row ? (now().getTime() - row.since.getTime()) / 1000 : 0)
  }
}
