import type { Picks } from '@roomkey/authorization-server'
import type { Account } from '@roomkey/directory'
import type { Resource } from '@roomkey/resource'
import { displayText, Radio } from '@roomkey/web'
import type { VNode } from 'preact'
import type { Joined } from '../workspace.js'

/** Whether the form has come past choosing. Going back to choose posts `decision=choose`. */
export function hasChosen(form: URLSearchParams): boolean {
  return form.has('workspace') && form.get('decision') !== 'choose'
}

/** Makes consent refuse in the same words whether the workspace does not exist or the person is not in it. */
export function outOfReach(account: Account, resource: Resource): Picks {
  return { picked: { terms: { accountId: account.id, resource }, facts: { account } } }
}

export const noWorkspace = (
  <p class="empty">This account has no workspace to connect. Ask an owner to add you, or switch account.</p>
)

export const continueButton = (
  <button type="submit" name="decision" value="review" class="primary">
    Continue
  </button>
)

export function Workspaces({ joined, chosen }: { joined: Joined[]; chosen: string | null }): VNode {
  return (
    <fieldset>
      <legend>Workspace</legend>
      {joined.map(({ workspace: { id, name } }) => (
        <Radio
          name="workspace"
          value={id}
          checked={id === chosen || joined.length === 1}
          hint={displayText(id)}
          required
        >
          {displayText(name)}
        </Radio>
      ))}
    </fieldset>
  )
}

/** The choice as hidden fields. Changing it goes back a step, so no page shows one workspace with another's ticks. */
export function Chosen({ fields, change }: { fields: Record<string, string>; change: string | false }): VNode {
  return (
    <>
      {Object.entries(fields).map(([name, value]) => (
        <input type="hidden" name={name} value={value} />
      ))}
      {change && (
        <button type="submit" name="decision" value="choose" class="quiet" formNoValidate>
          {change}
        </button>
      )}
    </>
  )
}
