/** Runs the tests against one throwaway Postgres: the files named as arguments, or else all but the slow ones. */
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { startCluster } from '../apps/cli/src/dev/cluster.js'

const TAP = 'node_modules/tap/dist/esm/run.mjs'
const RUN_APART = /^test\/(interop|bench|slow)\//
/** tap reports a file at the margin, and each of its tests one level in. */
const FILE_RESULT = /^(not )?ok \d+ - (.*?)(?: # (?:time=([\d.]+)(m?s)|(SKIP).*))?$/
const TEST_RESULT = /^ {4}(not )?ok \d+.*?( # (?:SKIP|TODO)\b.*)?$/

const total = { passed: 0, failed: 0, skipped: 0 }

function testsUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => join(path, name))
    .sort()
}

function chooseFiles(named: string[]): string[] {
  const missing = named.find((path) => !existsSync(path))
  if (missing) throw new Error(`There is no test file or folder ${missing}`)
  if (named.length > 0) return [...new Set(named.flatMap(testsUnder))]
  const unitFolders = readdirSync('packages').map((name) => join('packages', name, 'test'))
  return [...unitFolders.filter(existsSync), 'test'].flatMap(testsUnder).filter((file) => !RUN_APART.test(file))
}

/** Counts one file's tests. A file that crashes, or has no test, is one failure. */
function report(result: RegExpExecArray, lines: string[]): boolean {
  const [, notOk, file, time = '0', unit] = result
  const tests = lines.map((line) => TEST_RESULT.exec(line)).filter((test) => test !== null)
  const skipped = tests.filter((test) => test[2])
  const passed = tests.filter((test) => !test[1] && !test[2]).length
  const failed = Math.max(tests.length - passed - skipped.length, notOk || tests.length === 0 ? 1 : 0)
  total.passed += passed
  total.failed += failed
  total.skipped += skipped.length

  const seconds = (Number(time) / (unit === 'ms' ? 1000 : 1)).toFixed(1)
  if (failed) console.log(lines.join('\n'))
  console.log(`${failed ? 'FAIL' : 'ok  '} ${seconds.padStart(5)} s ${String(passed).padStart(4)} passed  ${file}`)
  for (const [line] of skipped) console.log(line)
  return failed > 0
}

/** A newly installed tap still has its own TypeScript loader built in, which crashes on TypeScript 7. */
function buildTapPlugins(): void {
  const built = createRequire(import.meta.resolve('tap')).resolve('@tapjs/test/test-built')
  if (readFileSync(built, 'utf8').includes('@tapjs/typescript'))
    execFileSync(process.execPath, [TAP, 'build'], { stdio: 'pipe' })
}

async function runTap(files: string[], databaseUrl: string): Promise<void> {
  const jobs = availableParallelism() > 2 ? 3 : 2
  const tap = spawn(process.execPath, [TAP, '-Rtap', `--jobs=${jobs}`, ...files], {
    env: { ...process.env, TEST_DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const closed = once(tap, 'close')
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => tap.kill(signal))

  let lines: string[] = []
  let reported = 0
  let afterFailure = false
  for await (const line of createInterface(tap.stdout)) {
    const result = FILE_RESULT.exec(line)
    if (result) {
      afterFailure = report(result, lines)
      reported++
      lines = []
    } else if (afterFailure && line.startsWith('  ')) {
      if (/^ {2}(exitCode|signal|timeout|expired):/.test(line)) console.log(line)
    } else {
      afterFailure = false
      lines.push(line)
    }
  }

  const [code] = await closed
  if (reported < files.length || (code !== 0 && total.failed === 0)) {
    console.log(lines.join('\n'))
    throw new Error(`tap ended with exit code ${code}, after ${reported} of ${files.length} files`)
  }
}

const dir = mkdtempSync(join(tmpdir(), 'roomkey-test-'))
try {
  const files = chooseFiles(process.argv.slice(2).filter((argument) => argument !== '--'))
  if (files.length === 0) throw new Error('There are no test files')
  buildTapPlugins()
  const cluster = await startCluster(dir, { durable: false })
  await runTap(files, cluster.url).finally(cluster.stop)
} catch (error) {
  console.log(error instanceof Error ? error.message : error)
  total.failed++
} finally {
  rmSync(dir, { recursive: true, force: true })
}

if (total.skipped) console.log(`${total.skipped} skipped`)
console.log(`${total.passed} passed, ${total.failed} failed`)
process.exitCode = total.failed > 0 || total.passed === 0 ? 1 : 0
