import { join } from 'node:path'
import Fastify from 'fastify'
import { Webhook } from 'standardwebhooks'
import { type Call, FUNCTIONS, measure, tableOf } from './functions.js'
import { RunReporter } from './reporter.js'

export const ENDPOINTS_PATH = '/example-functions'

export interface HostOptions {
  readonly filesRoot: string
  /** Calls Roomkey's admin API, at a path under /admin/v1. Throws if it refuses. */
  admin(method: 'GET' | 'PUT', path: string, body?: object): Promise<unknown>
}

export interface Host {
  /** Gives a project, named by its path in the admin API, a dashboard and every function. */
  publish(project: string): Promise<void>
  /** Points one function at this host, changing the given fields too. */
  register(project: string, name: string, fields?: object): Promise<void>
  close(): Promise<void>
}

interface Delivery {
  readonly runId: string
  readonly runUrl: string
  readonly runToken: string
  readonly project: { readonly kind: string; readonly id: string; readonly folder: string | null }
  readonly input: Call['input']
}

/** A small host: it serves its functions on a free loopback port, and publishes them through the admin API. */
export async function startHost({ filesRoot, admin }: HostOptions): Promise<Host> {
  const app = Fastify()
  const closing = new AbortController()
  const verifiers = new Map<string, Webhook>()
  /** Long runs by id, since a delivery may come twice. A real host keeps the ids in its database. */
  const started = new Map<string, Promise<void>>()

  // The signature covers the body as it was sent, so it must not be parsed first.
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, text, done) => done(null, text))

  function verified(name: string, body: string, headers: object): Delivery | undefined {
    try {
      return verifiers.get(name)?.verify(body, headers as Record<string, string>) as Delivery | undefined
    } catch {
      return undefined
    }
  }

  for (const [name, fn] of Object.entries(FUNCTIONS)) {
    app.post<{ Body: string }>(`${ENDPOINTS_PATH}/${name}`, async (request, reply) => {
      const delivery = verified(name, request.body, request.headers)
      if (!delivery) return reply.code(401).send({ error: 'The signature is wrong.' })
      const { runId, runUrl, runToken, project, input } = delivery
      if (!project.folder) return reply.code(422).send({ error: 'This project has no files.' })

      const call: Call = {
        input,
        dir: join(filesRoot, project.folder),
        publishDashboard: (id, title, content) =>
          admin('PUT', `/projects/${project.kind}/${project.id}/dashboards/${id}`, { title, content }),
      }
      if ('quick' in fn) return fn.quick(call)

      if (!started.has(runId)) {
        const run = new RunReporter(runUrl, runToken, closing.signal)
        const work = fn
          .slow(call, run)
          .then((result) => run.finish({ result }))
          .catch(() => run.finish({ error: 'The host could not finish the work.' }))
          // A run that was stopped takes no more reports. Any other fails by itself, once it has been silent.
          .catch(() => {})
        started.set(runId, work)
      }
      return reply.code(202).send()
    })
  }
  const origin = await app.listen({ host: '127.0.0.1', port: 0 })

  async function register(project: string, name: string, fields: object = {}): Promise<void> {
    const saved = await admin('PUT', `${project}/functions/${name}`, {
      ...fields,
      url: `${origin}${ENDPOINTS_PATH}/${name}`,
    })
    verifiers.set(name, new Webhook((saved as { signingSecret: string }).signingSecret))
  }

  return {
    register,
    async publish(project) {
      const { folder } = (await admin('GET', project)) as Delivery['project']
      const content = tableOf(folder ? await measure(join(filesRoot, folder)) : [])
      await admin('PUT', `${project}/dashboards/files`, { title: 'Files at a glance', content })
      for (const [name, { description, inputSchema }] of Object.entries(FUNCTIONS)) {
        await register(project, name, { description, inputSchema, published: true })
      }
    },
    async close() {
      closing.abort()
      await Promise.all([app.close(), ...started.values()])
    },
  }
}
