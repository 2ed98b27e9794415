import { didYouMean, SettingsError } from '@roomkey/settings'
import { z } from 'zod'
import type { Feature } from './feature.js'

export const featureNamesSchema = z
  .array(z.string().trim().toLowerCase(), { error: 'give a list of names, or [] for none' })
  .optional()
  .describe('The [features](features.md) that are on. Unless set: all with the built-in directory, none with a host’s.')

export function isHostsDirectory(settings: object): boolean {
  const { views, http, source } = Object(settings)
  return [views, http, source].some((given) => given !== undefined)
}

export function chooseFeatures(
  names: readonly string[] | undefined,
  directory: object,
  all: readonly Feature[],
): readonly Feature[] {
  if (!names) return isHostsDirectory(directory) ? [] : all
  const known = all.map(({ name }) => name)
  const unknown = names.find((name) => !known.includes(name))
  if (unknown !== undefined)
    throw new SettingsError(`features: there is no feature ${unknown}. ${didYouMean(unknown, known)}`)
  return all.filter(({ name }) => names.includes(name))
}
