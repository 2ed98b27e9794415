import type { Selection } from '@roomkey/db'
import type { Core, ListedGrant } from '@roomkey/grants'
import { displayText, nameInFull } from '@roomkey/web'

export function clientOf({ label, clientName }: Pick<ListedGrant, 'label' | 'clientName'>): string {
  return displayText(label ?? clientName ?? '', 80) || 'An unnamed client'
}

/** What sets a connection apart from one that its person approved for a client. Only a service and a token have a label. */
export function sortOf({ label, clientId }: Pick<ListedGrant, 'label' | 'clientId'>): string | undefined {
  if (label === null) return undefined
  return clientId ? 'Service' : 'Personal access token'
}

export type NameOfPerson = (accountId: string) => Promise<string>

/** For the rows of one page, which asks the directory once about each person. */
export function peopleNamer({ directory }: Core): NameOfPerson {
  const names = new Map<string, Promise<string>>()
  return (id) => {
    const name = names.get(id) ?? directory.account(id).then((found) => (found ? nameInFull(found) : displayText(id)))
    names.set(id, name)
    return name
  }
}

/** What a search can find a person by: a host's directory cannot be searched for names. */
export function searchedOfPeople({ directory }: Core): string {
  return directory.writable.projects ? 'person' : 'account id'
}

/** By the names under which they were reviewed. */
export function integrationsOf({ integrations = [] }: Selection): string {
  return integrations.map(({ id, name }) => displayText(name) || displayText(id)).join(', ') || 'None'
}

export function integrationChanged(selection: Selection | null, id: string): string {
  const name = selection?.integrations?.find((each) => each.id === id)?.name ?? id
  return `The integration “${displayText(name)}” was changed or removed.`
}
