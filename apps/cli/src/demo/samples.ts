export interface Sample {
  readonly id: string
  readonly title: string
  /** Text by path. */
  readonly files: Readonly<Record<string, string>>
}

const lines = (...text: string[]): string => `${text.join('\n')}\n`

/** Made-up projects for the default kinds. */
export const SAMPLES: ReadonlyMap<string, Sample> = new Map(
  Object.entries<Sample>({
    work: {
      id: 'spring-launch',
      title: 'Spring launch',
      files: {
        'README.md': lines('# Spring launch', '', 'The plan, budget and open questions for launching the team plan.'),
        'plan.md': lines(
          '# Plan',
          '',
          '1. Private beta with twenty customers, in weeks 1 to 3.',
          '2. Pricing page and help articles, in week 4.',
          '3. Public launch in week 6, if fewer than 2% of beta imports fail.',
        ),
        'budget.csv': lines('item,planned,spent', 'Design,4000,4350', 'Advertising,9000,2100', 'Translation,1500,0'),
        'notes/open-questions.md': lines('# Open questions', '', '- Do guests count as seats?', '- Is there a trial?'),
        '.env': lines('# A dotfile: no connection can list, read or search it.', 'DEMO_KEY=not-a-real-key'),
      },
    },
    code: {
      id: 'shipping-rates',
      title: 'Shipping rates',
      files: {
        'README.md': lines('# Shipping rates', '', 'Prices a parcel, in cents, by zone and weight. See src/rate.js.'),
        'src/rate.js': lines(
          'const ZONES = { home: { base: 450, perKilo: 80 }, abroad: { base: 1200, perKilo: 310 } }',
          '',
          'export function rate(zone, grams) {',
          '  const { base, perKilo } = ZONES[zone]',
          '  return base + perKilo * Math.ceil(grams / 1000)',
          '}',
        ),
      },
    },
    workflow: {
      id: 'faster-replies',
      title: 'Faster replies',
      files: {
        'README.md': lines('# Faster replies', '', 'Goal: answer half of all support tickets within two hours.'),
        'data/weekly.csv': lines('week,tickets,median_hours', '1,212,5.4', '2,198,4.1', '3,240,3.6', '4,225,2.7'),
      },
    },
    relay: {
      id: 'invoice-intake',
      title: 'Invoice intake',
      files: {
        'README.md': lines(
          '# Invoice intake',
          '',
          'Reads incoming invoices and books them. The steps are in flow.yaml.',
        ),
        'flow.yaml': lines(
          'steps:',
          '  - read: inbox',
          '  - match: purchase order',
          '  - ask: an approver, when the total is over 5000',
          '  - book: ledger',
        ),
      },
    },
  }),
)

/** For a kind that the host has named. */
export function sampleFor(label: string): Sample {
  const title = `Demo ${label}`
  return {
    id: 'demo',
    title,
    files: { 'README.md': lines(`# ${title}`, '', 'Files put in this folder show up at once.') },
  }
}
