import { Badge, Card, displayText, Form, listingAt, NoRows, nameOf, Pager, Search } from '@roomkey/web'
import type { VNode } from 'preact'
import { type ListedMember, searchMembers } from '../members.js'
import { RemoveForm, RoleForm, RoleSelect } from './member-forms.js'
import { panelUrl } from './sharing.js'
import type { Visit } from './visit.js'

const PAGE = 25
/** Up to this many need no search. */
const FEW = 5

function MemberRow({ visit, member }: { visit: Visit; member: ListedMember }): VNode {
  const [name, address] = [nameOf(member), displayText(member.email ?? member.id)]
  return (
    <li>
      <div>
        <h3>
          {name} {member.id === visit.visitor.account.id && <Badge>You</Badge>}
          {member.disabled && <Badge tone="warn">Account disabled</Badge>}
        </h3>
        {address !== name && <small>{address}</small>}
      </div>
      <div class="actions">
        <RoleForm visit={visit} member={member} />
        <RemoveForm visit={visit} member={member} />
      </div>
    </li>
  )
}

export async function peopleCard(visit: Visit, notice: VNode | undefined): Promise<VNode> {
  const { core, visitor, project } = visit
  const [form, here] = [(visitor.interrupted ?? visitor.refused)?.form ?? new URLSearchParams(), panelUrl(visit)]
  const listing = listingAt(here, 'people')
  const page = await searchMembers(core.db, project, listing.text, { number: listing.number, size: PAGE })
  return (
    <Card
      id="people"
      title="People"
      about="A viewer reads. A member also runs things. An owner also shares and revokes."
    >
      {notice}
      <Form token={visitor.formToken} action={here} class="actions">
        <label class="field">
          Email
          {/* A browser refuses büro@example.com in a field of the type `email`. */}
          <input
            name="email"
            inputMode="email"
            autocapitalize="none"
            spellcheck={false}
            required
            autocomplete="off"
            value={form.get('email') ?? ''}
          />
        </label>
        <RoleSelect role={(form.has('email') && form.get('role')) || 'viewer'} label="Role" />
        <button type="submit" class="primary">
          Share
        </button>
      </Form>
      {(listing.text || page.number > 1 || page.rows.length > FEW) && <Search of={listing} label="Find people" />}
      {page.rows.length > 0 ? (
        <ul class="rows">
          {page.rows.map((member) => (
            <MemberRow visit={visit} member={member} />
          ))}
        </ul>
      ) : (
        <NoRows of={listing} />
      )}
      <Pager of={listing} page={page} what="people" />
    </Card>
  )
}
