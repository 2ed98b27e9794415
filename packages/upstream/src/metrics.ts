import { Counter, Gauge, type Registry } from 'prom-client'

export interface Metrics {
  readonly withheld: Gauge<'upstream' | 'tool' | 'reason'>
  readonly up: Gauge<'upstream'>
  readonly failures: Counter<'upstream'>
}

export function upstreamMetrics(registry: Registry): Metrics {
  const registers = [registry]
  return {
    withheld: new Gauge({
      name: 'roomkey_upstream_withheld',
      help: '1 for each listed upstream tool or action that is withheld, by reason.',
      labelNames: ['upstream', 'tool', 'reason'],
      registers,
    }),
    up: new Gauge({
      name: 'roomkey_upstream_up',
      help: 'Whether the upstream’s tool list could be read the last time.',
      labelNames: ['upstream'],
      registers,
    }),
    failures: new Counter({
      name: 'roomkey_upstream_failures_total',
      help: 'Calls to an upstream that got no usable answer.',
      labelNames: ['upstream'],
      registers,
    }),
  }
}
