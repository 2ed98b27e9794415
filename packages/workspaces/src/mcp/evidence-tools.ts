import { hash } from 'node:crypto'
import type { Core } from '@roomkey/grants'
import { defineTool, pagingOutput, reached, type Tool, type WorkspaceContext } from '@roomkey/tools'
import { z } from 'zod'
import {
  findIncident,
  incidentSchema,
  incidentSearch,
  listIncidents,
  type SampledIncident,
} from '../evidence/incidents.js'
import { findProposal, findReplay, replaySchema } from '../evidence/repairs.js'
import { sampleSchema } from '../evidence/sample.js'
import { bundleUri } from './bundle-files.js'
import { placeOf } from './place.js'

const INLINE_BYTES = 48_000
const input = { id: z.string().trim().describe('An incident’s id, from `list_incidents`.') }
const file = z.object({ path: z.string(), bytes: z.int() })

export function evidenceTools({ db }: Core): Tool[] {
  const incidentOf = async (id: string, context: WorkspaceContext): Promise<SampledIncident> =>
    reached(await findIncident(db, placeOf(context), id), 'incident')

  return [
    defineTool({
      type: 'workspace',
      name: 'list_incidents',
      title: 'List incidents',
      description: 'Lists failed calls to the ticked integrations’ providers, newest first. Filters narrow together.',
      scope: 'incidents:read',
      input: incidentSearch.shape,
      output: { incidents: z.array(incidentSchema), ...pagingOutput },
      run(search, context) {
        const place = placeOf(context)
        if (search.integration) {
          reached(
            place.integrations.find(({ id }) => id === search.integration),
            'integration',
          )
        }
        return listIncidents(db, place, search)
      },
    }),
    defineTool({
      type: 'workspace',
      name: 'get_incident',
      title: 'Get an incident',
      description:
        'Gives one incident with the structure of its request and response: names and types. Values were never stored.',
      scope: 'incidents:read',
      input,
      output: { ...incidentSchema.shape, sample: sampleSchema },
      run: ({ id }, context) => incidentOf(id, context),
    }),
    defineTool({
      type: 'workspace',
      name: 'get_incident_replay',
      title: 'Get an incident’s replay',
      description: 'Says what happened when the incident’s request was last tried again. It replays nothing itself.',
      scope: 'repairs:read',
      input,
      output: replaySchema.shape,
      run: async ({ id }, context) =>
        reached(await findReplay(db, (await incidentOf(id, context)).id), 'replay for this incident'),
    }),
    defineTool({
      type: 'workspace',
      name: 'get_repair_proposal',
      title: 'Get a repair proposal',
      description:
        'Describes the repair proposed for an incident, and names its files. Only an owner can approve it, in the browser.',
      scope: 'repairs:read',
      input,
      output: {
        title: z.string(),
        summary: z.string(),
        state: z.enum(['proposed', 'approved']),
        proposed_at: z.string(),
        approved_at: z.string().optional(),
        files: z.array(file),
      },
      async run({ id }, context) {
        const proposal = await findProposal(db, (await incidentOf(id, context)).id)
        const { title, summary, proposedAt, approvedAt, files } = reached(proposal, 'proposal for this incident')
        return {
          ...{ title, summary, state: approvedAt ? ('approved' as const) : ('proposed' as const) },
          ...{ proposed_at: proposedAt.toISOString(), approved_at: approvedAt?.toISOString() },
          files: files.map(({ path, content }) => ({ path, bytes: Buffer.byteLength(content) })),
        }
      },
    }),
    defineTool({
      type: 'workspace',
      name: 'get_approved_repair_bundle',
      title: 'Get an approved repair’s files',
      description:
        'Gives the files of an incident’s repair, exactly as an owner approved them. An unapproved proposal has no bundle. ' +
        'A large bundle comes without contents: ask for each file by `path`, or read its `uri` as a resource.',
      scope: 'repairs:export',
      input: { ...input, path: z.string().trim().optional().describe('Only this file, always with its content.') },
      output: {
        title: z.string(),
        digest: z.string(),
        approved_at: z.string(),
        files: z.array(file.extend({ sha256: z.string(), uri: z.string(), content: z.string().optional() })),
      },
      async run(args, context) {
        const { id } = await incidentOf(args.id, context)
        const proposal = await findProposal(db, id)
        const approvedAt = reached(proposal?.approvedAt ?? undefined, 'approved repair for this incident')
        const { title, digest, files } = reached(proposal, 'proposal')
        const asked = files
          .filter(({ path }) => !args.path || path === args.path)
          .map((each) => ({ ...each, bytes: Buffer.byteLength(each.content) }))
        reached(asked[0], 'file in this bundle')
        const inline = args.path || asked.reduce((sum, { bytes }) => sum + bytes, 0) <= INLINE_BYTES
        return {
          ...{ title, digest, approved_at: approvedAt.toISOString() },
          files: asked.map(({ path, content, bytes }) => ({
            ...{ path, bytes, sha256: hash('sha256', content), uri: bundleUri(id, path) },
            ...(inline && { content }),
          })),
        }
      },
    }),
  ]
}
