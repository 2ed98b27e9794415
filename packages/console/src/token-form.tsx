import { type Core, createPersonalToken, HttpError, personalTokenRequest } from '@roomkey/grants'
import { Card, Checkbox, Copyable, Form, Notice, type Visitor } from '@roomkey/web'
import type { VNode } from 'preact'

const LIVES = ['7', '30', '90', '365']

/** Every posted field goes to the schema, so that one which seems to narrow the token is refused, not ignored. */
export async function tokenFromForm(core: Core, visitor: Visitor, form: URLSearchParams): Promise<string | HttpError> {
  const { csrf: _, scope: __, days, ...fields } = Object.fromEntries(form)
  const asked = personalTokenRequest.safeParse({ ...fields, scopes: form.getAll('scope'), expiresInDays: Number(days) })
  if (!asked.success) {
    return new HttpError(400, 'invalid_request', asked.error.issues.map(({ message }) => message).join(' '))
  }
  return createPersonalToken(core, visitor.account.id, asked.data).then(
    ({ token }) => token,
    (error) => (error instanceof HttpError ? error : Promise.reject(error)),
  )
}

export function NewToken({ token, url }: { token: string; url: string }): VNode {
  return (
    <Card title="Your new token">
      <Notice tone="good">Copy it now. It will not be shown again.</Notice>
      <Copyable text={token} label="the token" />
      <p class="muted">
        Send it as a bearer token to <code>{url}</code>.
      </p>
    </Card>
  )
}

/** `refused` brings back what was typed. */
export function TokenForm(props: { core: Core; visitor: Visitor; refused?: URLSearchParams | undefined }): VNode {
  const { core, visitor, refused } = props
  return (
    <Card
      title="New personal access token"
      about="For a script or a client that cannot open a browser. It reaches the whole account, so keep it like a password."
    >
      <Form token={visitor.formToken} action={core.url('/connections')}>
        <div class="actions">
          <label class="field">
            Token name
            <input name="label" required maxLength={80} autocomplete="off" value={refused?.get('label') ?? ''} />
          </label>
          <label class="field">
            Expires in
            <select name="days">
              {LIVES.map((days) => (
                <option value={days} selected={days === (refused?.get('days') ?? '30')}>
                  {days} days
                </option>
              ))}
            </select>
          </label>
        </div>
        <fieldset>
          <legend>In each project, it can</legend>
          {core.settings.projectScopes.map(({ name, text, access }) => (
            <Checkbox name="scope" value={name} checked={refused?.getAll('scope').includes(name) ?? access === 'view'}>
              {text}
            </Checkbox>
          ))}
        </fieldset>
        <div class="actions">
          <button type="submit" class="primary">
            Create token
          </button>
        </div>
      </Form>
    </Card>
  )
}
