import { execFile, spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { chmod, readFile, writeFile } from 'node:fs/promises'
import { connect } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { temporaryFolder } from './database.js'
import type { Owner } from './http.js'
import { freePort } from './ports.js'
import { ROOT } from './service.js'
import { eventually } from './waiting.js'

const run = promisify(execFile)
const shipped = (file: string) => readFile(join(ROOT, 'infra', file), 'utf8')

/** Runs infra/postgres/roles.sql on an empty database, and gives each service's DATABASE_URL. */
export async function createRoles(databaseUrl: string) {
  const [password, suffix] = [randomBytes(16).toString('hex'), new URL(databaseUrl).pathname.slice(1)]
  const names = ['-v', `auth=auth_${suffix}`, '-v', `mcp=mcp_${suffix}`]
  await run('psql', ['-X', '-d', databaseUrl, ...names, '-f', join(ROOT, 'infra/postgres/roles.sql')], {
    env: { PATH: process.env.PATH, ROOMKEY_AUTH_DB_PASSWORD: password, ROOMKEY_MCP_DB_PASSWORD: password },
  })
  const as = (role: string) => Object.assign(new URL(databaseUrl), { username: `${role}_${suffix}`, password }).href
  return { auth: as('auth'), mcp: as('mcp') }
}

/** A self-signed certificate for 127.0.0.1 and localhost, as two files. */
export async function createCertificate(t: Owner) {
  const folder = await temporaryFolder(t)
  const files = { cert: join(folder, 'cert.pem'), key: join(folder, 'key.pem') }
  await run('openssl', [
    'req',
    '-x509',
    '-newkey',
    'ec',
    '-pkeyopt',
    'ec_paramgen_curve:P-256',
    '-nodes',
    '-days',
    '2',
    '-subj',
    '/CN=localhost',
    '-addext',
    'subjectAltName=IP:127.0.0.1,DNS:localhost',
    '-out',
    files.cert,
    '-keyout',
    files.key,
  ])
  return files
}

export interface Proxying {
  /** It serves https://127.0.0.1:`port`. */
  port: number
  tls: { cert: string; key: string }
  /** The ports of the replicas. */
  auth: number[]
  mcp: number[]
  /** Changes the filled-in file, to play a mistake. */
  edit?(text: string): string
}

async function nginx(folder: string, { port, tls, auth, mcp, edit = String }: Proxying) {
  const replicas = (ports: number[]) => (_: string, options: string) =>
    ports.map((port) => `server 127.0.0.1:${port}${options}`).join('\n')
  const site = (await shipped('nginx/roomkey.conf'))
    .replace(/server 127.0.0.1:4001 .*\n.*:4011(.*)/, replicas(auth))
    .replace(/server 127.0.0.1:4002 .*\n.*:4012(.*)/, replicas(mcp))
    .replace('listen 80', `listen 127.0.0.1:${await freePort()}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('mcp.example.com', '127.0.0.1')
    .replace('/etc/ssl/roomkey/fullchain.pem', tls.cert)
    .replace('/etc/ssl/roomkey/privkey.pem', tls.key)
    .replaceAll('/var/log/nginx/roomkey.log', join(folder, 'access.log'))
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`)
  const main = 'daemon off; pid nginx.pid; error_log stderr; events { worker_connections 4096; }'
  await writeFile(join(folder, 'nginx.conf'), `${main} http { access_log off; ${temporary.join(' ')}\n${edit(site)} }`)
  return spawn('nginx', ['-p', folder, '-c', 'nginx.conf'], { env: { PATH: `${process.env.PATH}:/usr/sbin` } })
}

async function caddy(folder: string, { port, tls, auth, mcp, edit = String }: Proxying) {
  const site = (await shipped('Caddyfile'))
    .replace('admin off', 'admin off\nauto_https off\nskip_install_trust')
    .replace('{$PUBLIC_URL} {', () => `{$PUBLIC_URL} {\nbind 127.0.0.1\ntls ${tls.cert} ${tls.key}`)
  await writeFile(join(folder, 'Caddyfile'), edit(site))
  const replicas = (ports: number[]) => ports.map((port) => `127.0.0.1:${port}`).join(' ')
  const env = { ROOMKEY_AUTH_REPLICAS: replicas(auth), ROOMKEY_MCP_REPLICAS: replicas(mcp) }
  return spawn('caddy', ['run', '--config', 'Caddyfile'], {
    cwd: folder,
    env: { ...env, PATH: process.env.PATH, HOME: folder, PUBLIC_URL: `https://127.0.0.1:${port}` },
  })
}

export const PROXIES = ['nginx', 'caddy'] as const

/** A real proxy on the file in infra/, with only its addresses and paths filled in. */
export async function startProxy(t: Owner, name: (typeof PROXIES)[number], proxying: Proxying) {
  const folder = await temporaryFolder(t)
  // Under root, nginx's workers run as another user.
  await chmod(folder, 0o755)
  const child = await { nginx, caddy }[name](folder, proxying)
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const closed = once(child, 'close')
  t.teardown(() => child.kill(name === 'nginx' ? 'SIGTERM' : 'SIGKILL') && closed)

  await eventually(() => {
    if (child.exitCode !== null) throw new Error(`${name} did not start:\n${output}`)
    const socket = connect(proxying.port, '127.0.0.1')
    return once(socket, 'connect')
      .then(Boolean, () => false)
      .finally(() => socket.destroy())
  })
  return {
    url: `https://127.0.0.1:${proxying.port}`,
    /** All that it has logged. */
    log: async () => output + (await readFile(join(folder, 'access.log'), 'utf8').catch(() => '')),
  }
}
