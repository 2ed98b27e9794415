import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Kind, ProjectRef } from '@roomkey/resource'
import { MEMBER, OWNER } from './accounts.js'
import type { Demo } from './demo.js'
import { SAMPLES, type Sample, sampleFor } from './samples.js'

export type DemoProject = ProjectRef & Sample

/** One project of each kind that the settings name. */
export function demoProjects(kinds: ReadonlyMap<string, Kind>): DemoProject[] {
  return [...kinds].map(([kind, { label }]) => ({ kind, ...(SAMPLES.get(kind) ?? sampleFor(label)) }))
}

export async function seedProjects({ admin, kinds, filesRoot }: Demo): Promise<void> {
  for (const { kind, id, title, files } of demoProjects(kinds)) {
    const folder = `demo/${kind}/${id}`
    for (const [name, text] of Object.entries(files)) {
      const path = join(filesRoot, folder, name)
      await mkdir(dirname(path), { recursive: true })
      await writeFile(path, text)
    }
    const project = `/projects/${kind}/${id}`
    await admin('PUT', project, { title, folder, createdBy: OWNER.id })
    await admin('PUT', `${project}/members/${OWNER.id}`, { role: 'owner' })
    await admin('PUT', `${project}/members/${MEMBER.id}`, { role: 'member' })
  }
}
