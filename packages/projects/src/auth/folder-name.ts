import { posix } from 'node:path'
import { z } from 'zod'

/** A project's folder, in the one spelling that records hold. */
export const folderSchema = z
  .string()
  .trim()
  .max(1000)
  .overwrite((text) => posix.normalize(text.replaceAll('\\', '/')).replace(/(?<=.)\/$/, ''))
  .refine(
    (text) => !/^(\/|[a-z]:|\.\.?(\/|$))/i.test(text),
    'give a folder strictly inside the files root, relative to it',
  )
