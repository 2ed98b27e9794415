import { browseProjects, type Core, isServed, type ProjectStanding, projectNoun, reachProject } from '@roomkey/grants'
import { ACCESS_LEVELS, type Resource } from '@roomkey/resource'
import {
  ACCESS_NAMES,
  displayText,
  Heading,
  listingAt,
  NoRows,
  Notice,
  type Page,
  Pager,
  ProjectSearch,
  QueryForm,
  Redirect,
  type Visitor,
} from '@roomkey/web'
import type { VNode } from 'preact'
import { servedResource } from '../../resource-parameter.js'
import type { Asker } from '../request.js'
import { denialUrl } from '../return-url.js'
import { clientName, destinationOf, SignedInAs } from './parties.js'

const PAGE = 20
/** The picker's own parameters. They go neither on to consent nor to the next account. */
const OWN = ['q', 'page', 'pasted']

interface Choice {
  readonly name: string
  readonly about: string
  readonly resources: readonly Resource[]
}

function projectChoice({ settings }: Core, { project: { kind, id, title }, access: most }: ProjectStanding): Choice {
  const levels = ACCESS_LEVELS.filter((access) => access === 'view' || most === 'use')
  return {
    name: displayText(title) || id,
    about: `${settings.kinds.get(kind)?.label} · ${id}`,
    resources: levels.map((access) => ({ type: 'project', kind, id, access })),
  }
}

function otherChoices({ settings }: Core): Choice[] {
  const everything = `Every ${projectNoun(settings).one} that you can reach, now or later`
  const others = [
    { type: 'workspace', name: 'A workspace', about: 'Its incidents and repairs, to read' },
    { type: 'account', name: 'My whole account', about: everything },
  ] as const
  return others
    .filter((other) => isServed(other, settings))
    .map(({ type, ...text }) => ({ ...text, resources: [{ type }] }))
}

/** For a client that names no resource. There is never a default audience: the person picks one. */
export async function resourcesPage(core: Core, asker: Asker, visitor: Visitor, query: URLSearchParams): Promise<Page> {
  const { settings } = core
  const { urls } = settings
  function authorizeUrl(without: readonly string[], resource?: Resource): string {
    const kept = new URLSearchParams([...query].filter(([name]) => !without.includes(name)))
    if (resource) kept.set('resource', urls.urlOf(resource))
    return core.url(`/authorize?${kept}`)
  }

  const pasted = query.get('pasted') ?? ''
  const meant = servedResource(settings, pasted)
  if (typeof meant === 'object') throw new Redirect(authorizeUrl(OWN, meant))

  const listing = listingAt(authorizeUrl(['pasted']))
  const page = settings.connections.project && (await browseProjects(core, visitor.account, { ...listing, size: PAGE }))
  const standings = await Promise.all((page ? page.rows : []).map((ref) => reachProject(core, visitor.account.id, ref)))
  const projects = standings.flatMap((standing) => (standing ? projectChoice(core, standing) : []))

  const list = (choices: readonly Choice[]): VNode | false =>
    choices.length > 0 && (
      <ul class="rows">
        {choices.map(({ name, about, resources }) => (
          <li>
            <div>
              <h2>{name}</h2>
              <small>{about}</small>
            </div>
            <div class="urls">
              {resources.map((resource) => (
                <div>
                  <code>{urls.urlOf(resource)}</code>
                  <a class="button" href={authorizeUrl(OWN, resource)}>
                    {resource.type === 'project' ? ACCESS_NAMES[resource.access] : 'Choose'}
                    <span class="unseen"> {name}</span>
                  </a>
                </div>
              ))}
            </div>
          </li>
        ))}
      </ul>
    )

  const { many } = projectNoun(settings)
  const title = `What should ${clientName(asker)} connect to?`
  return {
    title,
    body: (
      <>
        <Heading title={title}>
          Choose the very URL that you gave the client: it will be refused at any other. View only reads. Use can also
          run things. You review the details next.
        </Heading>
        {pasted.trim() && (
          <Notice>That is not one of this server’s MCP URLs. Copy it whole from the client’s settings.</Notice>
        )}
        <QueryForm here={listing.here} replaces={[]}>
          <label class="field">
            Paste the client’s URL
            <input name="pasted" inputMode="url" required autocomplete="off" value={displayText(pasted, 500)} />
          </label>
          <button type="submit">Continue</button>
        </QueryForm>
        {page && [
          <ProjectSearch core={core} of={listing} page={page} />,
          list(projects) ||
            (!page.more && page.number === 1 && (
              <NoRows of={listing}>
                This account has no {many}. Ask an owner to share one with you, or switch account.
              </NoRows>
            )),
          <Pager of={listing} page={page} what={many} />,
        ]}
        {list(otherChoices(core))}
        <a class="button" href={denialUrl(core, asker)}>
          Return to {destinationOf(asker)}
        </a>
        <SignedInAs visitor={visitor} here={authorizeUrl(OWN)} />
      </>
    ),
  }
}
