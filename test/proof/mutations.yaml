# Each entry takes one rule of docs/guarantees.md out of the code: in each `source`, `text` is replaced by `becomes`.
# Then `test` in `file` must fail. `within` names its parent test. A rule that is enforced twice has two edits.

- guarantee: 1
  rule: a sign-in is needed
  file: test/integration/project-connections.test.ts
  test: a resource URL is worth nothing by itself
  edits:
    - source: packages/web/src/sign-in/visitor.ts
      text: await keeper.account(request, authorizing)
      becomes: "(await keeper.account(request, authorizing)) ?? { id: 'anyone' }"

- guarantee: 1
  rule: a membership is needed
  file: test/integration/project-connections.test.ts
  test: a resource URL is worth nothing by itself
  edits:
    - source: packages/grants/src/policies/project.ts
      text: "{ account, project, membership }"
      becomes: "{ account, project, membership: held }"
    - source: packages/grants/src/policies/project.ts
      text: const kind = kinds.get(resource.kind)
      becomes: "const kind = kinds.get(resource.kind), membership = held ?? { role: 'viewer', permissions: [] }"

- guarantee: 2
  rule: "/token accepts no other resource"
  file: test/integration/project-connections.test.ts
  within: work, view
  test: the exact resource survives exchange and refresh, and no other is accepted
  edits:
    - source: packages/authorization-server/src/token/checks.ts
      text: resourcePath(resource) === grant.resource
      becomes: "true"

- guarantee: 2
  rule: a request accepts no other resource
  file: test/integration/project-connections.test.ts
  within: work, view
  test: the exact resource survives exchange and refresh, and no other is accepted
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: claims.aud === core.settings.publicUrl + path
      becomes: "true"
    - source: packages/resource-server/src/authenticate.ts
      text: " || grant.resource !== path"
      becomes: ""
    - source: packages/resource-server/src/route.ts
      text: admission?.grant.resource !== resourcePath(resource)
      becomes: "!admission"

- guarantee: 2
  rule: a code serves one client
  file: test/integration/tokens.test.ts
  test: a code and a refresh token serve only their own client, redirect and verifier
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: " || grant.clientId !== client.id"
      becomes: ""

- guarantee: 2
  rule: a refresh token serves one client
  file: test/integration/tokens.test.ts
  test: a code and a refresh token serve only their own client, redirect and verifier
  edits:
    - source: packages/authorization-server/src/token/refresh.ts
      text: grant?.clientId !== client.id
      becomes: "!grant"

- guarantee: 3
  rule: the signature is checked
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/verify-token.ts
      text: await jwtVerify(token, keyFor, rules)
      becomes: "await jwtVerify(token, keyFor, rules).catch(async (error) => { if (error.code !== 'ERR_JWS_SIGNATURE_VERIFICATION_FAILED') throw error; const jose = await import('jose'); return { payload: jose.decodeJwt(token), protectedHeader: jose.decodeProtectedHeader(token) } })"

- guarantee: 3
  rule: the type is checked
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/verify-token.ts
      text: "typ: ACCESS_TOKEN.typ,"
      becomes: ""

- guarantee: 3
  rule: the issuer is checked
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/verify-token.ts
      text: "issuer: settings.publicUrl,"
      becomes: ""

- guarantee: 3
  rule: the audience is checked
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: claims.aud === core.settings.publicUrl + path
      becomes: "true"

- guarantee: 3
  rule: a remembered token still expires
  file: test/integration/tokens.test.ts
  test: a code lasts 5 minutes, and an access token 15
  edits:
    - source: packages/resource-server/src/verify-token.ts
      text: " && claims.exp * 1000 > now().getTime()"
      becomes: ""

- guarantee: 3
  rule: a disabled account is refused
  file: test/integration/tokens.test.ts
  test: every request reads the account, membership and grant afresh
  edits:
    - source: packages/grants/src/decide.ts
      text: if (account.disabled) return 'account_disabled'
      becomes: ""

- guarantee: 3
  rule: no permission is cached
  file: test/integration/tokens.test.ts
  test: every request reads the account, membership and grant afresh
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: rightAudience && readFacts(core, asked)
      becomes: rightAudience && (claims.facts ??= readFacts(core, asked))

- guarantee: 4
  rule: a revoked grant is refused
  file: test/integration/project-connections.test.ts
  within: work, view
  test: revoking, unsharing or disabling refuses the next request and refresh, for good
  edits:
    - source: packages/grants/src/decide.ts
      text: if (grant.endedAt) return 'grant_ended'
      becomes: ""

- guarantee: 4
  rule: sharing again revives nothing
  file: test/integration/project-connections.test.ts
  within: work, view
  test: revoking, unsharing or disabling refuses the next request and refresh, for good
  edits:
    - source: packages/grants/src/decide.ts
      text: "(standing.membership?.since ?? null) !== grant.memberSince"
      becomes: "false"
    - source: packages/grants/src/end.ts
      text: of broken)
      becomes: of [])

- guarantee: 4
  rule: enabling again revives nothing
  file: test/integration/project-connections.test.ts
  within: work, view
  test: revoking, unsharing or disabling refuses the next request and refresh, for good
  edits:
    - source: packages/grants/src/decide.ts
      text: standing.account.since !== grant.accountSince
      becomes: "false"
    - source: packages/grants/src/end.ts
      text: of broken)
      becomes: of [])

- guarantee: 4
  rule: a refresh that sees the loss ends the grant
  file: test/integration/tokens.test.ts
  test: a refresh that finds the account disabled ends the grant for good
  edits:
    - source: packages/authorization-server/src/token/checks.ts
      text: if (isFinal(decision))
      becomes: if (false)

- guarantee: 5
  rule: only approved scopes count
  file: test/integration/host-tools.test.ts
  test: a tool needs its scope to be approved, and its permission to be held today
  edits:
    - source: packages/grants/src/decide.ts
      text: grant.scopes.includes(scope)
      becomes: "true"

- guarantee: 5
  rule: a lower role narrows at once
  file: test/integration/host-tools.test.ts
  within: work
  test: a lower role narrows a connection at once
  edits:
    - source: packages/grants/src/policies/project.ts
      text: "membership.role === 'viewer' ? 'view' : resource.access"
      becomes: resource.access

- guarantee: 6
  rule: only S256 is offered
  file: test/integration/tokens.test.ts
  test: only the code flow with S256 is offered
  edits:
    - source: packages/authorization-server/src/authorize/request.ts
      text: "query.get('code_challenge_method') !== 'S256' || "
      becomes: ""

- guarantee: 6
  rule: the verifier must match
  file: test/integration/tokens.test.ts
  test: a code and a refresh token serve only their own client, redirect and verifier
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: digest(request.code_verifier) !== code.challenge
      becomes: "false"

- guarantee: 6
  rule: a code works once under a race
  file: test/integration/tokens.test.ts
  test: a code works once, also under a race
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: ".where('usedAt', 'is', null)"
      becomes: ""

- guarantee: 6
  rule: a replayed code revokes its grant
  file: test/integration/tokens.test.ts
  test: replaying a code revokes its grant, but only with the right verifier
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: if (code.usedAt) throw await ending(core, grant, 'code_replayed')
      becomes: if (code.usedAt) throw await refuse('code_replayed', 'Used.')

- guarantee: 6
  rule: a code lasts 5 minutes
  file: test/integration/tokens.test.ts
  test: a code lasts 5 minutes, and an access token 15
  edits:
    - source: packages/authorization-server/src/authorize/approve.ts
      text: CODE_MS = 5 *
      becomes: CODE_MS = 10 *

- guarantee: 6
  rule: an access token lasts 15 minutes
  file: test/integration/tokens.test.ts
  test: a code lasts 5 minutes, and an access token 15
  edits:
    - source: packages/grants/src/grant.ts
      text: SECONDS = 15 * 60
      becomes: SECONDS = 30 * 60

- guarantee: 6
  rule: a refresh token needs offline_access
  file: test/integration/tokens.test.ts
  test: there is no refresh token unless offline_access was approved
  edits:
    - source: packages/authorization-server/src/token/issue.ts
      text: grant.scopes.includes(OFFLINE_ACCESS)
      becomes: "true"

- guarantee: 6
  rule: an idle grant ends
  file: test/integration/tokens.test.ts
  test: a grant ends after 90 idle days
  edits:
    - source: packages/grants/src/decide.ts
      text: idleMs > IDLE_MS
      becomes: "false"

- guarantee: 7
  rule: parallel refreshes converge
  file: test/integration/tokens.test.ts
  test: parallel refreshes on two replicas converge on one token
  edits:
    - source: packages/authorization-server/src/token/rotation.ts
      text: "(isReplaced && grant.inGrace)"
      becomes: "false"

- guarantee: 7
  rule: a replay after the grace is refused
  file: test/integration/tokens.test.ts
  test: a replay after the grace revokes that grant and no other
  edits:
    - source: packages/authorization-server/src/token/rotation.ts
      text: isReplaced && grant.inGrace
      becomes: isReplaced

- guarantee: 7
  rule: a replay revokes no other grant
  file: test/integration/tokens.test.ts
  test: a replay after the grace revokes that grant and no other
  edits:
    - source: packages/authorization-server/src/token/checks.ts
      text: "{ ids: [grant.id] }"
      becomes: "{ accountId: grant.accountId }"

- guarantee: 7
  rule: a forged token revokes nothing
  file: test/integration/tokens.test.ts
  test: a forged token revokes nothing
  edits:
    - source: packages/authorization-server/src/token/refresh-token.ts
      text: timingSafeEqual(Buffer.from(writeRefreshToken(key, token)), Buffer.from(text))
      becomes: "true"

- guarantee: 8
  rule: no token in the query
  file: test/integration/tokens.test.ts
  test: a project endpoint takes no credential but its own access token, in the header
  edits:
    - source: packages/resource-server/src/route.ts
      text: bearerOf(request.headers.authorization)
      becomes: bearerOf(request.headers.authorization) ?? request.query.access_token

- guarantee: 8
  rule: no personal access token
  file: test/integration/account-connection.test.ts
  test: a personal access token opens the account connection and nothing else
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: " && policyOf(resource).personalTokens"
      becomes: ""
    - source: packages/resource-server/src/authenticate.ts
      text: grant?.resource !== resourcePath(resource)
      becomes: "!grant"
    - source: packages/resource-server/src/route.ts
      text: admission?.grant.resource !== resourcePath(resource)
      becomes: "!admission"

- guarantee: 8
  rule: a tool never gets the token
  file: test/integration/host-tools.test.ts
  test: a tool is given its project and person, and never the token
  edits:
    - source: packages/resource-server/src/call-tool.ts
      text: contextOf(admission, call)
      becomes: "Object.assign(contextOf(admission, call), { headers: exchange.request.headers })"

- guarantee: 9
  rule: a change is reviewed again
  file: test/integration/consent.test.ts
  test: if the project was replaced after it was shown, the person reviews again
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: sameSecret(form.get('review') ?? '', review)
      becomes: "true"

- guarantee: 9
  rule: a changed selection is reviewed again
  file: test/integration/workspace-connections.test.ts
  test: a selection that changed after it was shown is reviewed again, unticked
  edits:
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: offered.map((each) => [reviewed(workspace, each), side.get(each.environment)]),
      becomes: ""

- guarantee: 9
  rule: consent is bound to the sign-in
  file: test/integration/consent.test.ts
  test: consent is bound to the sign-in that it was shown to
  edits:
    - source: packages/web/src/sign-in/browser.ts
      text: JSON.stringify([holder, values])
      becomes: JSON.stringify(values)

- guarantee: 9
  rule: consent cannot be framed
  file: test/integration/consent.test.ts
  test: consent cannot be framed, and is never skipped
  edits:
    - source: packages/web/src/layout.tsx
      text: "; frame-ancestors 'none'"
      becomes: ""

- guarantee: 9
  rule: a link cannot approve
  file: test/integration/consent.test.ts
  test: consent cannot be framed, and is never skipped
  edits:
    - source: packages/authorization-server/src/authorize/routes.ts
      text: "form: formOf(http)"
      becomes: "form: http.method === 'GET' ? query : formOf(http)"
    - source: packages/authorization-server/src/authorize/consent.ts
      text: sameSecret(form.get('review') ?? '', review)
      becomes: "true"

- guarantee: 10
  rule: out of reach looks like missing
  file: test/integration/consent.test.ts
  test: a project that is out of reach looks like one that does not exist
  edits:
    - source: packages/grants/src/policies/project.ts
      text: if (!kind || !project || !membership)
      becomes: if (project && !membership) return 'role_too_low'; if (!kind || !project)

- guarantee: 11
  rule: an outage is a 503
  file: test/integration/tokens.test.ts
  test: a database outage is a 503 that admits nothing and ends nothing
  edits:
    - source: packages/grants/src/faults.ts
      text: new HttpError(503,
      becomes: new HttpError(401,

- guarantee: 11
  rule: an unreachable key set is no refusal
  file: test/integration/tokens.test.ts
  test: an unreachable key set is a 503, and connections outlive a restart of both services
  edits:
    - source: packages/resource-server/src/verify-token.ts
      text: if (error instanceof Unavailable) throw error
      becomes: ""

- guarantee: 11
  rule: a directory that has gone blank refuses nobody
  file: test/integration/existing-schema.test.ts
  test: without the canary, members go on, and a refusal waits until it is back
  edits:
    - source: packages/grants/src/check.ts
      text: await core.directory.assertSound()
      becomes: ""

- guarantee: 11
  rule: a lost reply can be asked for throughout the grace
  file: test/integration/tokens.test.ts
  test: a lost refresh reply can be asked for again throughout the grace
  edits:
    - source: packages/authorization-server/src/token/rotation.ts
      text: time.getTime() - graceMs
      becomes: time.getTime() - graceMs / 2

- guarantee: 12
  rule: codes and secrets are stored hashed
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/db/src/secrets.ts
      text: return hash('sha256', secret, 'base64url')
      becomes: "return secret.startsWith('rk') ? secret : hash('sha256', secret, 'base64url')"

- guarantee: 12
  rule: logs hold no query
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/service/src/logging.ts
      text: "{ ...described, status"
      becomes: "{ ...described, url: request.url, status"

- guarantee: 13
  rule: an approval is audited
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/grants/src/create.ts
      text: "change.audit({ event: 'approved', grantId: id, terms })"
      becomes: ""

- guarantee: 13
  rule: a refusal is kept as a row
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/grants/src/audit.ts
      text: "(callerOverLimit(caller) || allOverLimit(''))"
      becomes: "true"

- guarantee: 13
  rule: an entry has only the listed fields
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/grants/src/audit.ts
      text: "{ audit: entry }"
      becomes: "{ audit: { ...entry, path: '/' } }"

- guarantee: 13
  rule: a call that changes something is audited
  file: test/integration/host-tools.test.ts
  test: a call that changes something is audited, without its arguments
  edits:
    - source: packages/resource-server/src/call-tool.ts
      text: if (action.writes)
      becomes: if (false)

- guarantee: 14
  rule: text stays text in a page
  file: test/integration/consent.test.ts
  test: text from a client, person or host stays text
  edits:
    - source: packages/authorization-server/src/authorize/pages/subject.tsx
      text: '<strong dir="auto">{displayText(title) || id}</strong>'
      becomes: "<strong dangerouslySetInnerHTML={{ __html: title }} />"

- guarantee: 14
  rule: text stays text in a header
  file: test/integration/consent.test.ts
  test: text from a client, person or host stays text
  edits:
    - source: packages/authorization-server/src/authorize/request.ts
      text: encodeURIComponent(value)
      becomes: encodeURI(value)

- guarantee: 14
  rule: text stays text in a command
  file: test/browser/pages.test.ts
  test: a client’s odd name and a title in shell syntax harm no page and no command
  edits:
    - source: packages/web/src/client-setup.ts
      text: "/[a-z0-9]+/g"
      becomes: '/\S+/g'

- guarantee: 15
  rule: the folder is looked up at each request
  file: test/integration/project-connections.test.ts
  within: work, view
  test: renaming, moving the folder and changing the owner keep the connection
  edits:
    - source: packages/resource-server/src/context.ts
      text: title, folder, attributes } })
      becomes: "title, folder: (globalThis[binding] ??= folder), attributes } })"

- guarantee: 16
  rule: the creation time is bound
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a successor under the same id admits no old connection, code or refresh token
  edits:
    - source: packages/binding/src/index.ts
      text: project.id, createdAt.getTime(),
      becomes: project.id,

- guarantee: 16
  rule: exchange and refresh compare the binding
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a successor under the same id admits no old connection, code or refresh token
  edits:
    - source: packages/grants/src/decide.ts
      text: standing.binding !== grant.binding
      becomes: "false"

- guarantee: 16
  rule: a predecessor’s activity does not show
  file: test/integration/console.test.ts
  test: a successor under the same id shows nothing of its predecessor, even when it is backdated
  edits:
    - source: packages/grants/src/trail.ts
      text: query = query.where('audit.binding', '=', binding)
      becomes: "{}"

- guarantee: 16
  rule: a project’s rows go with it
  file: test/integration/runs.test.ts
  test: deleting a project deletes its rows, and a successor starts empty even where they stay
  edits:
    - source: packages/projects/src/auth/admin/bound-rows.ts
      text: "['dashboards', 'functions', 'runs'] as const"
      becomes: "[]"

- guarantee: 16
  rule: a successor has none of the old functions
  file: test/integration/runs.test.ts
  test: deleting a project deletes its rows, and a successor starts empty even where they stay
  edits:
    - source: packages/projects/src/functions/callable.ts
      text: ".where('binding', '=', binding)"
      becomes: ""

- guarantee: 17
  rule: the title is not bound
  file: test/integration/project-connections.test.ts
  within: work, view
  test: renaming, moving the folder and changing the owner keep the connection
  edits:
    - source: packages/binding/src/index.ts
      text: project.kind, project.id,
      becomes: project.kind, project.id, project.title,

- guarantee: 17
  rule: the creator is bound where the kind says so
  file: test/integration/project-connections.test.ts
  within: relay, use
  test: another creator is another project only where the kind binds it
  edits:
    - source: packages/binding/src/index.ts
      text: "kind.bindCreator ? createdBy : null"
      becomes: "null"

- guarantee: 17
  rule: the creator is bound nowhere else
  file: test/integration/project-connections.test.ts
  within: work, view
  test: another creator is another project only where the kind binds it
  edits:
    - source: packages/binding/src/index.ts
      text: "kind.bindCreator ? createdBy : null"
      becomes: createdBy

- guarantee: 18
  rule: an incomplete record fails closed
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a record that lacks a bound fact fails closed, and its repair revives nothing
  edits:
    - source: packages/grants/src/policies/project.ts
      text: projectBinding(project, kind)
      becomes: projectBinding(project, kind) ?? 'incomplete'

- guarantee: 18
  rule: a missing creator fails closed
  file: test/integration/project-connections.test.ts
  within: relay, use
  test: a record that lacks a bound fact fails closed, and its repair revives nothing
  edits:
    - source: packages/binding/src/index.ts
      text: " || (kind.bindCreator && !createdBy)"
      becomes: ""

- guarantee: 18
  rule: a repair revives nothing
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a record that lacks a bound fact fails closed, and its repair revives nothing
  edits:
    - source: packages/grants/src/end.ts
      text: of broken)
      becomes: of [])

- guarantee: 18
  rule: a grant with no binding fails closed
  file: test/integration/project-connections.test.ts
  test: a grant with no binding fails closed
  edits:
    - source: packages/grants/src/decide.ts
      text: if (!grant.binding) return 'binding_missing'
      becomes: ""
    - source: packages/grants/src/decide.ts
      text: standing.binding !== grant.binding
      becomes: grant.binding && standing.binding !== grant.binding

- guarantee: 19
  rule: no request supplies the access
  file: test/integration/project-connections.test.ts
  test: no argument, header or query can supply the kind, id or access
  edits:
    - source: packages/resource-server/src/route.ts
      text: const admission = request[ADMISSION]
      becomes: "const admission = { ...request[ADMISSION], ...(request.query.access && { access: request.query.access }) }"

- guarantee: 19
  rule: no personal access token names a project
  file: test/integration/account-connection.test.ts
  test: a token with a project kind, id or access field is refused, by the API and by the page
  edits:
    - source: packages/grants/src/personal-tokens.ts
      text: personalTokenRequest = z.strictObject(
      becomes: personalTokenRequest = z.object(

- guarantee: 20
  rule: the kind is part of the question
  file: test/integration/project-connections.test.ts
  test: the same id under another kind is another project
  edits:
    - source: packages/grants/src/policies/project.ts
      text: "{ account: accountId, kind, id }"
      becomes: "{ account: accountId, kind: 'work', id }"

- guarantee: 21
  rule: View has no Use scope
  file: test/integration/project-connections.test.ts
  within: work, view
  test: View reads, and Use adds functions and the kind’s run controls
  edits:
    - source: packages/grants/src/policies/project.ts
      text: "(scope.access === 'view' || access === 'use')"
      becomes: "true"
    - source: packages/grants/src/decide.ts
      text: access === 'view' || reach.access === 'use'
      becomes: "true"

- guarantee: 21
  rule: run controls only where the kind has them
  file: test/integration/project-connections.test.ts
  within: work, view
  test: View reads, and Use adds functions and the kind’s run controls
  edits:
    - source: packages/grants/src/policies/project.ts
      text: "(!scope.runControls || kinds.get(kind)?.runControls)"
      becomes: "true"

- guarantee: 21
  rule: the product gate counts
  file: test/integration/project-connections.test.ts
  within: work, view
  test: the product gate cuts off a kind at once
  edits:
    - source: packages/grants/src/policies/project.ts
      text: account.kinds && !account.kinds.includes(resource.kind)
      becomes: "false"

- guarantee: 21
  rule: allowed callers count
  file: test/integration/runs.test.ts
  test: unpublished, denied and disallowed functions look absent
  edits:
    - source: packages/projects/src/functions/callable.ts
      text: allowed_callers is null or
      becomes: true or

- guarantee: 21
  rule: only published functions count
  file: test/integration/runs.test.ts
  test: unpublished, denied and disallowed functions look absent
  edits:
    - source: packages/projects/src/functions/callable.ts
      text: ".where('published', '=', true)"
      becomes: ""

- guarantee: 22
  rule: the allowlist must name a tool
  file: test/integration/host-tools.test.ts
  within: work
  test: a tool that the allowlist does not name, or that the host dropped, is offered to nobody
  edits:
    - source: packages/allowlist/src/admit.ts
      text: "return listed && "
      becomes: "return "

- guarantee: 22
  rule: the permission must be held
  file: test/integration/host-tools.test.ts
  test: a tool needs its scope to be approved, and its permission to be held today
  edits:
    - source: packages/allowlist/src/admit.ts
      text: powers.permissions.includes(action.permission)
      becomes: "true"

- guarantee: 22
  rule: only admitted actions show
  file: test/integration/host-tools.test.ts
  within: work
  test: a schema shows only admitted actions, and calling a hidden one fails
  edits:
    - source: packages/resource-server/src/catalog.ts
      text: "[{ ...tool, actions } as Tool]"
      becomes: "[tool]"

- guarantee: 23
  rule: the denylist beats the allowlist
  file: test/integration/host-tools.test.ts
  within: work
  test: no denylisted tool or foreign scope reaches a project, even for an administrator
  edits:
    - source: packages/allowlist/src/admit.ts
      text: "!names.some(denied) && "
      becomes: ""

- guarantee: 23
  rule: a foreign scope reaches no project
  file: test/integration/host-tools.test.ts
  within: work
  test: no denylisted tool or foreign scope reaches a project, even for an administrator
  edits:
    - source: packages/grants/src/decide.ts
      text: standing.scopes.filter((scope) => grant.scopes.includes(scope))
      becomes: grant.scopes

- guarantee: 24
  rule: another project is not_found
  file: test/integration/project-connections.test.ts
  within: work, view
  test: listings show only the bound project, and naming another is not_found
  edits:
    - source: packages/projects/src/mcp/project-tools.ts
      text: id && id.trim() !== context.project.id
      becomes: "false"

- guarantee: 24
  rule: no path leads into another project
  file: test/integration/project-connections.test.ts
  within: work, view
  test: listings show only the bound project, and naming another is not_found
  edits:
    - source: packages/projects/src/files/folder.ts
      text: if (this.hides(path)) return undefined
      becomes: ""
    - source: packages/projects/src/files/folder.ts
      text: if (!target || this.hides(target)) return undefined
      becomes: if (!target) return real

- guarantee: 24
  rule: an upstream action needs a bind
  file: test/integration/upstream.test.ts
  test: only listed tools with a binding are offered, and a new name does not get one past the denylist
  edits:
    - source: packages/upstream/src/offer.ts
      text: if (!action.bind)
      becomes: if (false)

- guarantee: 25
  rule: the handler refuses without the hook
  file: test/integration/host-tools.test.ts
  test: mounted without its authentication hook, the handler refuses
  edits:
    - source: packages/resource-server/src/route.ts
      text: const admission = request[ADMISSION]
      becomes: const admission = request[ADMISSION] ?? (await authenticate(bearerOf(request.headers.authorization), resource))

- guarantee: 26
  rule: consent is given nothing else of the record
  file: test/integration/consent.test.ts
  test: consent shows the project, the client and where it leads, and nothing else of the record
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: "title: project.title,"
      becomes: "title: `${project.title} ${project.folder}`,"

- guarantee: 27
  rule: a function runs as its caller
  file: test/integration/runs.test.ts
  test: a function runs as the member who called it, and not as the project’s owner
  edits:
    - source: packages/projects/src/runs/deliver.ts
      text: "{ id: account.id, name"
      becomes: "{ id: project.createdBy, name"

- guarantee: 27
  rule: a run token serves one run
  file: test/integration/runs.test.ts
  test: a run token is good for its own run alone, and tells the host of a stop
  edits:
    - source: packages/projects/src/runs/report-routes.ts
      text: run && run.id !== request.params.id
      becomes: "false"

- guarantee: 27
  rule: a run token cannot be made up
  file: test/integration/runs.test.ts
  test: a run token is good for its own run alone, and tells the host of a stop
  edits:
    - source: packages/projects/src/runs/token.ts
      text: " && sameSecret(token, runToken(outboundSecret, key))"
      becomes: ""

- guarantee: 28
  rule: a panel shows no other project’s
  file: test/integration/console.test.ts
  test: "a panel lists its own project’s connections: everyone’s for an owner, and for others their own"
  edits:
    - source: packages/projects/src/auth/pages/panel.tsx
      text: "{ project, binding: project.binding, accountId }"
      becomes: "{ accountId }"

- guarantee: 28
  rule: a connection names its resource
  file: test/integration/console.test.ts
  test: "a panel lists its own project’s connections: everyone’s for an owner, and for others their own"
  edits:
    - source: packages/console/src/connection-row.tsx
      text: core.settings.publicUrl + grant.resource
      becomes: "''"

- guarantee: 29
  rule: a mode must be picked
  file: test/integration/workspace-connections.test.ts
  test: nothing can be approved before a workspace and a mode are picked, and no box starts ticked
  edits:
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: safeParse(form.get('mode')).data
      becomes: safeParse(form.get('mode')).data ?? 'test'

- guarantee: 29
  rule: no integration starts ticked
  file: test/integration/workspace-connections.test.ts
  test: nothing can be approved before a workspace and a mode are picked, and no box starts ticked
  edits:
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: keepTicks && named.has(id)
      becomes: "true"

- guarantee: 29
  rule: with none ticked there is no evidence
  file: test/integration/workspace-connections.test.ts
  test: with no integration ticked, a client sees the workspace and no evidence
  edits:
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: named.has(id))
      becomes: named.size === 0 || named.has(id))

- guarantee: 30
  rule: a changed integration ends the grant
  file: test/integration/workspace-connections.test.ts
  test: editing, removing or re-creating a reviewed integration, or a flip, ends the grant for good
  edits:
    - source: packages/grants/src/policies/workspace.ts
      text: "...[id, name, provider, revision],"
      becomes: id,

- guarantee: 30
  rule: a flipped mode ends the grant
  file: test/integration/workspace-connections.test.ts
  test: editing, removing or re-creating a reviewed integration, or a flip, ends the grant for good
  edits:
    - source: packages/grants/src/policies/workspace.ts
      text: each.mode === mode
      becomes: "true"
    - source: packages/grants/src/policies/workspace.ts
      text: side.get(environment)?.revision
      becomes: "null"

- guarantee: 30
  rule: a later integration is not added
  file: test/integration/workspace-connections.test.ts
  test: new evidence, a repeated PUT and a later integration neither end a grant nor widen it
  edits:
    - source: packages/grants/src/policies/workspace.ts
      text: mode, environments, integrations }
      becomes: "mode, environments, integrations: workspace.integrations }"

- guarantee: 31
  rule: another’s incident is not_found
  file: test/integration/workspace-connections.test.ts
  test: another workspace, mode or integration is not_found, just like an id that does not exist
  edits:
    - source: packages/workspaces/src/evidence/incidents.ts
      text: ".where(isWithin(place))"
      becomes: ""

- guarantee: 32
  rule: export is not advertised
  file: test/integration/workspace-connections.test.ts
  test: repairs:export is never advertised, and needs both the client’s asking and the person’s tick
  edits:
    - source: packages/grants/src/policies.ts
      text: ".filter(({ optIn }) => !optIn)"
      becomes: ""

- guarantee: 32
  rule: export must be asked for
  file: test/integration/workspace-connections.test.ts
  test: repairs:export is never advertised, and needs both the client’s asking and the person’s tick
  edits:
    - source: packages/authorization-server/src/authorize/offer.ts
      text: all.filter(({ optIn }) => !optIn)
      becomes: all

- guarantee: 32
  rule: export starts unticked
  file: test/integration/workspace-connections.test.ts
  test: repairs:export is never advertised, and needs both the client’s asking and the person’s tick
  edits:
    - source: packages/authorization-server/src/authorize/offer.ts
      text: "ticked: !optIn"
      becomes: "ticked: true"

- guarantee: 33
  rule: no workspace tool writes
  file: test/integration/workspace-connections.test.ts
  test: each scope unlocks exactly its tools, and none of them writes
  edits:
    - source: packages/workspaces/src/mcp/evidence-tools.ts
      text: "name: 'get_incident_replay',"
      becomes: "name: 'get_incident_replay', writes: true,"
    - source: packages/grants/src/policies/workspace.ts
      text: "access: 'view',"
      becomes: "access: 'use',"

- guarantee: 34
  rule: a body’s values are dropped
  file: test/integration/evidence.test.ts
  test: secrets planted anywhere in a report or a replay reach no table, log or reply
  edits:
    - source: packages/workspaces/src/evidence/shape.ts
      text: return typeof value
      becomes: return String(value)

- guarantee: 34
  rule: a path’s values are dropped
  file: test/integration/evidence.test.ts
  test: secrets planted anywhere in a report or a replay reach no table, log or reply
  edits:
    - source: packages/workspaces/src/evidence/redact.ts
      text: if (!isName(name))
      becomes: if (false)

- guarantee: 35
  rule: a setup grant is for one environment
  file: test/integration/setup.test.ts
  test: a setup grant is for one environment, has no refresh token, and is not for viewers
  edits:
    - source: packages/grants/src/policies/setup.ts
      text: each.environment === id
      becomes: "true"

- guarantee: 35
  rule: a setup credential is short-lived
  file: test/integration/setup.test.ts
  test: a setup grant is for one environment, has no refresh token, and is not for viewers
  edits:
    - source: packages/grants/src/policies/setup.ts
      text: "stayConnected: 'never'"
      becomes: "stayConnected: 'ticked'"

- guarantee: 35
  rule: no credential lies in the repository
  file: test/integration/setup.test.ts
  test: roomkey setup writes no credential where the config folder is inside the repository
  edits:
    - source: apps/cli/src/setup/stored-credentials.ts
      text: repository && folder.startsWith(join(repository, sep))
      becomes: "false"

- guarantee: 35
  rule: a preview creates nothing
  file: test/integration/setup.test.ts
  test: nothing is created until the person approves the plan, which then applies once
  edits:
    - source: packages/workspaces/src/mcp/setup-tools.ts
      text: const missing = steps
      becomes: "for (const { action, id, name, provider } of steps) if (action === 'create') await db.insertInto('integrations').values({ id, name, provider, workspaceId: context.workspace.id, environmentId: context.workspace.environments[0].id }).execute(); const missing = steps"

- guarantee: 35
  rule: only the previewed plan is applied
  file: test/integration/setup.test.ts
  test: a plan that changed, went stale, was declined or expired is refused
  edits:
    - source: packages/workspaces/src/auth/plans.ts
      text: " || !isShown(reviewed)"
      becomes: ""

- guarantee: 35
  rule: a declined plan creates nothing
  file: test/integration/setup.test.ts
  test: a plan that changed, went stale, was declined or expired is refused
  edits:
    - source: packages/workspaces/src/auth/plans.ts
      text: "decision === 'applied' && "
      becomes: ""
