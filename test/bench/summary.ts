import type { Measurement } from './scenario.js'

const short = (value: number) => Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString('en')
const line = (cells: string[]) => `| ${cells.join(' | ')} |`

/** Gathers the results: a Markdown table for each scenario, and the figures of the last line. */
export class Summary {
  readonly figures: Record<string, number> = {}
  readonly #tables: { name: string; rows: Record<string, Record<string, string>> }[] = []

  constructor(private readonly severalCounts: boolean) {}

  begin(name: string): void {
    this.#tables.push({ name, rows: {} })
  }

  cell(row: string, column: string, { perSecond, p50Ms }: Omit<Measurement, 'replies'>): void {
    this.#set(row, column, `${short(perSecond)} (${short(p50Ms)})`)
  }

  /** For the last line alone. */
  note(name: string, connections: number, value: number): void {
    this.figures[this.severalCounts ? `${name}@${connections}` : name] = value
  }

  figure(name: string, connections: number, value: number): void {
    this.note(name, connections, value)
    this.#set(`**${name}**`, String(connections), String(value))
  }

  #set(row: string, column: string, text: string): void {
    const { rows } = this.#tables[this.#tables.length - 1]
    rows[row] = { ...rows[row], [column]: text }
  }

  toString(): string {
    const tables = this.#tables.map(({ name, rows }) => {
      const columns = [...new Set(Object.values(rows).flatMap((cells) => Object.keys(cells)))]
      const body = Object.entries(rows).map(([row, cells]) => line([row, ...columns.map((each) => cells[each] ?? '')]))
      return [line([name, ...columns]), line(['---', ...columns.map(() => '--:')]), ...body].join('\n')
    })
    return ['Per second (median ms), by the number of connections:', ...tables].join('\n\n')
  }
}
