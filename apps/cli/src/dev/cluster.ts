import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { chown, mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { awaitReady, type Child, isRunning, startChild } from './child.js'
import { freePort, LOOPBACK } from './ports.js'
import { findPostgres, postgresUser, type SystemUser } from './postgres-programs.js'

export interface Cluster {
  /** Signs in as the superuser, to the `postgres` database. */
  readonly url: string
  readonly pid: number
  /** Settles once Postgres is gone, with how it ended. */
  readonly ended: Promise<string>
  stop(): Promise<void>
}

interface Installation {
  /** Holds the data, the password and the port, and belongs to `user`. */
  readonly home: string
  /** `home`, as Postgres reaches it. */
  readonly inside: string
  readonly log: string
  readonly bin: string
  readonly user: SystemUser | undefined
}

const SERVER_SETTINGS = [`listen_addresses=${LOOPBACK}`, 'unix_socket_directories=']
const PORTS_TO_TRY = 20
const THROWAWAY_SETTINGS = ['fsync=off', 'synchronous_commit=off', 'full_page_writes=off', 'max_connections=300']

export interface ClusterOptions {
  /** `false` is for tests: no fsync, and 300 connections. */
  readonly durable?: boolean
  /** For a restart under services that have its URL: fails rather than take another port. */
  readonly samePort?: boolean
}

/**
 * Starts a private Postgres on loopback, kept in `dir/postgres`. A later start finds the same data and password, and
 * the same port if it is free.
 */
export async function startCluster(
  dir: string,
  { durable = true, samePort = false }: ClusterOptions = {},
): Promise<Cluster> {
  const installation = await locate(resolve(dir))
  const { home, inside } = installation
  if (!existsSync(join(home, 'data'))) await initialise(installation, durable)
  await awaitEarlierShutdown(home)

  const password = await readFile(join(home, 'password'), 'utf8')
  const last = await readNumber(join(home, 'port'))
  // Postgres takes neither port 0 nor a socket that is open already, so it tries ports until it has one.
  for (let tries = 1, port = last ?? (await freePort()); ; tries++, port = await freePort()) {
    const url = `postgres://postgres:${password}@${LOOPBACK}:${port}/postgres`
    const settings = [`port=${port}`, ...SERVER_SETTINGS, ...(durable ? [] : THROWAWAY_SETTINGS)]
    const server = await launch(installation, 'postgres', ['-D', `${inside}/data`, ...settings.map((s) => `--${s}`)])
    const failure = await awaitReady(server, () => accepts(url))
    if (!failure) {
      await writeFile(join(home, 'port'), String(port))
      return { url, pid: server.process.pid as number, ended: server.ended, stop: server.stop }
    }
    const error = await explain(installation, failure)
    if (samePort || tries === PORTS_TO_TRY || !error.message.includes('could not create any TCP/IP sockets'))
      throw error
  }
}

async function locate(dir: string): Promise<Installation> {
  const home = join(dir, 'postgres')
  await mkdir(home, { recursive: true, mode: 0o700 })
  const user = await postgresUser()
  if (user) await chown(home, user.uid, user.gid)
  const bin = await findPostgres(user, await readNumber(join(home, 'data', 'PG_VERSION')))
  // Postgres's user may be barred from a folder above, such as /root. So it is handed this folder open, as descriptor 3.
  const inside = user && process.platform === 'linux' ? '/proc/self/fd/3' : home
  return { home, inside, log: join(dir, 'postgres.log'), bin, user }
}

/** Builds the cluster under another name first, so that an interrupted start leaves no half-made one. */
async function initialise(installation: Installation, durable: boolean): Promise<void> {
  const { home, inside, user } = installation
  await rm(join(home, 'new'), { recursive: true, force: true })
  await writeFile(join(home, 'password'), randomBytes(24).toString('hex'), { mode: 0o600 })
  if (user) await chown(join(home, 'password'), user.uid, user.gid)

  const initdb = await launch(installation, 'initdb', [
    `--pgdata=${inside}/new`,
    `--pwfile=${inside}/password`,
    '--username=postgres',
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    ...(durable ? [] : ['--no-sync']),
  ])
  const ending = await initdb.ended
  if (initdb.process.exitCode !== 0) throw await explain(installation, ending)
  await rename(join(home, 'new'), join(home, 'data'))
}

async function launch({ home, log, bin, user }: Installation, program: string, args: string[]): Promise<Child> {
  const [folder, output] = await Promise.all([open(home), open(log, 'a', 0o600)])
  const child = startChild(join(bin, program), args, {
    ...user,
    cwd: '/',
    env: { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' },
    stdio: ['ignore', output.fd, output.fd, folder.fd],
  })
  await Promise.all([folder.close(), output.close()])
  return child
}

/** The Postgres of a run that was just killed may still be stopping. If its pid file stays, Postgres judges it. */
async function awaitEarlierShutdown(home: string): Promise<void> {
  for (let tries = 0; tries < 100; tries++) {
    const pid = await readNumber(join(home, 'data', 'postmaster.pid'))
    if (!pid || !isRunning(pid)) return
    await sleep(100)
  }
}

async function accepts(url: string): Promise<boolean> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000, ssl: false })
  try {
    await client.connect()
    await client.end()
    return true
  } catch {
    return false
  }
}

async function readNumber(path: string): Promise<number | undefined> {
  return Number.parseInt(await readFile(path, 'utf8').catch(() => ''), 10) || undefined
}

async function explain({ log }: Installation, ending: string): Promise<Error> {
  const cause = (await readFile(log, 'utf8')).match(/(?<=(?:FATAL|error): +)\S.*/g)?.at(-1)
  return new Error(`Postgres did not start: ${cause ?? ending}. Its log is ${log}`)
}
