import type { Scope } from '@roomkey/allowlist'
import { Checkbox, SelectField, TextField } from '@roomkey/web'
import type { VNode } from 'preact'

const LIVES = { 7: '7 days', 30: '30 days', 90: '90 days', 365: '365 days' }

interface Props {
  /** The label of the name's field. */
  readonly label: string
  readonly usualDays: string
  readonly legend: string
  readonly scopes: readonly Scope[]
  /** Brings back a form that was not acted on. */
  readonly typed: URLSearchParams | undefined
}

/** What a new service and a new personal access token both ask for: a name, a life and scopes. */
export function CredentialFields({ label, usualDays, legend, scopes, typed }: Props): VNode {
  return (
    <>
      <div class="actions">
        <TextField label={label} name="label" typed={typed} required maxLength={80} />
        <SelectField label="Expires in" name="days" typed={typed} of={LIVES} usual={usualDays} />
      </div>
      <fieldset>
        <legend>{legend}</legend>
        {scopes.map(({ name, text, access, optIn }) => (
          <Checkbox
            name="scope"
            value={name}
            checked={typed?.getAll('scope').includes(name) ?? (access === 'view' && !optIn)}
          >
            {text}
          </Checkbox>
        ))}
      </fieldset>
    </>
  )
}
