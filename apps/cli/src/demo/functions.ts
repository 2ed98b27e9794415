import type { Demo } from './demo.js'
import { FUNCTIONS } from './host/functions.js'
import { ENDPOINTS_PATH } from './host/server.js'
import { demoProjects } from './projects.js'

const projectPaths = ({ kinds }: Demo): string[] => demoProjects(kinds).map(({ kind, id }) => `/projects/${kind}/${id}`)

export async function seedFunctions(demo: Demo): Promise<void> {
  for (const project of projectPaths(demo)) await demo.host.publish(project)
}

/** The host has a new port at each start. A function that the person has removed or pointed elsewhere is left so. */
export async function reconnectFunctions(demo: Demo): Promise<void> {
  for (const project of projectPaths(demo)) {
    for (const name of Object.keys(FUNCTIONS)) {
      const saved = await demo.admin('GET', `${project}/functions/${name}`).catch(() => undefined)
      if (Object(saved).url?.endsWith(`${ENDPOINTS_PATH}/${name}`)) await demo.host.register(project, name)
    }
  }
}
