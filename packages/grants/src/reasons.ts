/** The refusals that say that the directory no longer stands by a grant. */
const LOSSES = {
  account_unknown: 'The account no longer exists.',
  account_disabled: 'The account was disabled.',
  not_a_member: 'The account no longer has access.',
  kind_gated: 'The account may no longer use this kind of project.',
  role_too_low: 'The account’s role no longer allows it.',
  project_incomplete: 'The project’s record lacks its creation time or creator. An administrator can repair it.',
  binding_changed: 'What was approved has since been changed or replaced.',
  access_regiven: 'Access was taken away after this approval.',
} as const

/** The refusals that end nothing: a slip in the settings or in a tenant's policy must not cost anyone their connection. */
const SUSPENSIONS = {
  switched_off: 'This type of connection is switched off.',
  client_not_allowed: 'The organization that owns the project does not allow this client.',
  dpop_required: 'The organization that owns this project admits only clients that use DPoP (RFC 9449).',
  identity_provider_changed:
    'The organization that owns the project no longer uses the identity provider that approved it.',
} as const

/** Every reason for which the live decision refuses, in the words that pages use. */
export const REFUSALS = {
  grant_unknown: 'This connection does not exist.',
  grant_ended: 'This connection has ended.',
  grant_expired: 'It expired.',
  grant_idle: 'It was not used for 90 days.',
  binding_missing: 'The connection does not record what was approved. Connect again to replace it.',
  ...LOSSES,
  ...SUSPENSIONS,
} as const
export type Refusal = keyof typeof REFUSALS

export const isLoss = (refusal: Refusal): boolean => refusal in LOSSES
export const isFinal = (refusal: Refusal): boolean => !(refusal in SUSPENSIONS)

/** The other ways in which a grant ends. */
export const ENDINGS = {
  revoked_by_person: 'The person who approved it revoked it.',
  revoked_by_owner: 'An owner revoked it.',
  revoked_by_admin: 'An administrator revoked it.',
  revoked_by_client: 'The client signed out.',
  signed_out: 'An administrator signed the account out.',
  replaced: 'A newer approval replaced it.',
  code_replayed: 'Its sign-in code was used twice, so it may have been copied.',
  refresh_replayed: 'An old refresh token was used again, so it may have been copied.',
  client_blocked: 'The client was blocked.',
  ended_for_all: 'The operator ended every connection, as after a restore from a backup.',
} as const
export type EndReason = keyof typeof ENDINGS | Refusal

const SENTENCES = { ...REFUSALS, ...ENDINGS }

/** `noun` is what the page calls a project. */
export function explain(reason: EndReason, noun = 'project'): string {
  return SENTENCES[reason].replace('project', () => noun)
}
