import { readdir, readFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { RunReporter } from './reporter.js'

/** One call. Roomkey has checked the caller's access, and the input against the schema. */
export interface Call {
  readonly input: { readonly extension?: string }
  /** The project's folder. */
  readonly dir: string
  publishDashboard(id: string, title: string, content: string): Promise<unknown>
}

export type HostFunction = { readonly description: string; readonly inputSchema: object } & (
  | { quick(call: Call): Promise<unknown> }
  | { slow(call: Call, run: RunReporter): Promise<unknown> }
)

interface Measured {
  readonly path: string
  readonly lines: number
  readonly words: number
}

/** Leaves out dotfiles and symlinks: what a function returns, the client sees. */
export async function measure(dir: string, extension = ''): Promise<Measured[]> {
  const paths = (await readdir(dir, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && entry.name.toLowerCase().endsWith(extension.toLowerCase()))
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
    .filter((path) => !/(^|\/)\./.test(path))
  const files: Measured[] = []
  for (const path of paths.sort()) {
    const text = await readFile(join(dir, path), 'utf8')
    files.push({ path, lines: text.match(/\n|[^\n]$/g)?.length ?? 0, words: text.match(/\S+/g)?.length ?? 0 })
  }
  return files
}

export function tableOf(files: readonly Measured[]): string {
  const rows = files.map(({ path, lines, words }) => `| ${path.replaceAll('|', '\\|')} | ${lines} | ${words} |`)
  return ['| File | Lines | Words |', '|---|--:|--:|', ...rows].join('\n')
}

const inputSchema = {
  type: 'object',
  properties: { extension: { type: 'string', maxLength: 20, description: 'Only files that end so, such as `.md`.' } },
  additionalProperties: false,
}

export const FUNCTIONS: Readonly<Record<string, HostFunction>> = {
  count_words: {
    description: 'Counts the lines and words of each of the project’s files, and the words in all.',
    inputSchema,
    async quick({ dir, input }) {
      const files = await measure(dir, input.extension)
      return { words: files.reduce((sum, { words }) => sum + words, 0), files }
    },
  },

  review_files: {
    description: 'Goes through the project’s files, a second each, and asks whether to publish the findings.',
    inputSchema,
    async slow({ dir, input, publishDashboard }, run) {
      const files = await measure(dir, input.extension)
      for (const { path, words } of files) {
        await sleep(1000, undefined, { signal: run.signal })
        await run.log(`Read ${path}: ${words} words`)
      }
      const answer = await run.ask(`Files read: ${files.length}. Publish the findings as a dashboard? (yes or no)`)
      if (!/^y(es)?\b/i.test(answer)) return { files: files.length, dashboard: null }
      await publishDashboard('review', 'Review', tableOf(files))
      return { files: files.length, dashboard: 'review' }
    },
  },
}
