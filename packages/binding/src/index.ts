import { hash } from 'node:crypto'

/** Stored grants and rows hold these hashes: change what goes into one only together with a migration. */
const VERSION = 1

export interface ProjectIdentity {
  readonly kind: string
  readonly id: string
  readonly createdAt: Date | null
  readonly createdBy: string | null
}

/** Hashes what a person approved. JSON keeps the parts apart, so no two lists share a binding. */
export function bindingOf(...parts: readonly unknown[]): string {
  return hash('sha256', JSON.stringify([VERSION, ...parts]), 'base64url')
}

/**
 * Tells a project from any successor under the same id. Title, folder and owner may change, so they stay out.
 * A project that lacks a bound fact has no binding.
 */
export function projectBinding(project: ProjectIdentity, kind: { readonly bindCreator: boolean }): string | undefined {
  const { createdAt, createdBy } = project
  if (createdAt === null || Number.isNaN(createdAt.getTime()) || (kind.bindCreator && !createdBy)) return undefined
  return bindingOf('project', project.kind, project.id, createdAt.getTime(), kind.bindCreator ? createdBy : null)
}
