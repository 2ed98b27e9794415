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

- guarantee: 1
  rule: opening it approves nothing
  file: test/integration/project-connections.test.ts
  test: a resource URL is worth nothing by itself
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: "!== 'approve') return show()"
      becomes: "!== 'approve') return approve(core, request, visitor, standing, { scopes: standing.scopes, earlier: [] }).then(() => show())"

- guarantee: 1
  rule: its page creates no credential
  file: test/integration/project-connections.test.ts
  test: a resource URL is worth nothing by itself
  edits:
    - source: packages/projects/src/auth/pages/panel.tsx
      text: const owner = project.role === 'owner'
      becomes: "const owner = project.role === 'owner'; await core.db.insertInto('grants').values({ accountId: visitor.account.id, resource: '/api/external/v1/mcp', type: 'account', targetId: project.id, scopes: [], createdAt: core.now() }).execute()"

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
      text: " || !leadsTo(request.url, admission.grant.resource)"
      becomes: ""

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

- guarantee: 2
  rule: an exchange checks the resource
  file: test/integration/project-connections.test.ts
  within: work, view
  test: the exact resource survives exchange and refresh, and no other is accepted
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: await checkResource(core, grant, request.resource)
      becomes: ""

- guarantee: 2
  rule: a refresh checks the resource
  file: test/integration/project-connections.test.ts
  within: work, view
  test: the exact resource survives exchange and refresh, and no other is accepted
  edits:
    - source: packages/authorization-server/src/token/refresh.ts
      text: await checkResource(core, grant, request.resource)
      becomes: ""

- guarantee: 2
  rule: "/token accepts no prefix"
  file: test/integration/project-connections.test.ts
  within: work, view
  test: the exact resource survives exchange and refresh, and no other is accepted
  edits:
    - source: packages/authorization-server/src/token/checks.ts
      text: resourcePath(resource) === grant.resource
      becomes: grant.resource.startsWith(resourcePath(resource))

- guarantee: 2
  rule: a code serves one redirect
  file: test/integration/tokens.test.ts
  test: a code and a refresh token serve only their own client, redirect and verifier
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: request.redirect_uri !== code.redirectUri
      becomes: "false"

- guarantee: 2
  rule: a token serves one person
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: grant.accountId !== claims.sub
      becomes: "false"

- guarantee: 2
  rule: a token serves one client
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: grant.clientId !== claims.client_id
      becomes: "false"

- guarantee: 2
  rule: a request accepts no prefix
  file: test/integration/account-connection.test.ts
  test: a project’s token does not open the account connection, whose URL is a prefix of its own
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: claims.aud === core.settings.publicUrl + path
      becomes: claims.aud.startsWith(core.settings.publicUrl + path)
    - source: packages/resource-server/src/authenticate.ts
      text: grant.resource !== path
      becomes: "!grant.resource.startsWith(path)"
    - source: packages/resource-server/src/authenticate.ts
      text: "{ accountId: claims.sub, resource,"
      becomes: "{ accountId: claims.sub, resource: (await import('../../resource/src/index.js')).parseResourcePath(new URL(claims.aud).pathname),"
    - source: packages/resource-server/src/route.ts
      text: " || !leadsTo(request.url, admission.grant.resource)"
      becomes: ""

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
      text: readGrantOn(core, claims.grant_id, claimed)
      becomes: "readGrantOn(core, claims.grant_id, claimed).then((grant) => ({ ...grant, facts: (claims.facts ??= grant.facts) }))"

- guarantee: 3
  rule: an unsigned token is refused
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/verify-token.ts
      text: await jwtVerify(token, keyFor, rules)
      becomes: "token.endsWith('.') ? { payload: (await import('jose')).UnsecuredJWT.decode(token, rules).payload, protectedHeader: (await import('jose')).decodeProtectedHeader(token) } : await jwtVerify(token, keyFor, rules)"

- guarantee: 3
  rule: the algorithm is not the token’s to choose
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/verify-token.ts
      text: "algorithms: [ACCESS_TOKEN.alg],"
      becomes: ""
    - source: packages/resource-server/src/verify-token.ts
      text: "async function keyFor({ kid }"
      becomes: "async function keyFor({ kid, alg }"
    - source: packages/resource-server/src/verify-token.ts
      text: "    return key\n"
      becomes: "    return alg === 'HS256' ? Buffer.from(JSON.stringify({ ...(await (await import('jose')).exportJWK(key)), kid, alg: 'ES256', use: 'sig' })) : key\n"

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

- guarantee: 4
  rule: the next refresh is refused
  file: test/integration/tokens.test.ts
  test: a refresh that finds the account disabled ends the grant for good
  edits:
    - source: packages/authorization-server/src/token/refresh.ts
      text: await checkLive(core, grant)
      becomes: "{ grant, terms: {}, binding: grant.binding }"

- guarantee: 4
  rule: an approval does not outlive its sign-in
  file: test/integration/directories.test.ts
  test: a sign-out leaves no grant of an approval or a new token that is under way
  edits:
    - source: packages/authorization-server/src/authorize/approve.ts
      text: await visitor.holdSignIn(change.db)
      becomes: ""

- guarantee: 4
  rule: a new personal access token does not outlive its sign-in
  file: test/integration/directories.test.ts
  test: a sign-out leaves no grant of an approval or a new token that is under way
  edits:
    - source: packages/grants/src/personal-tokens.ts
      text: await visitor?.holdSignIn(change.db)
      becomes: ""

- guarantee: 4
  rule: a sign-out waits for an approval
  file: test/integration/directories.test.ts
  test: a sign-out waits for an approval that is being written, and ends its grant
  edits:
    - source: packages/web/src/sign-in/sessions.ts
      text: ".forKeyShare()"
      becomes: ""

- guarantee: 4
  rule: a code exchange revives nothing
  file: test/integration/directories.test.ts
  test: a sign-out during a code exchange leaves its tokens useless
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: ".set({ expiresAt })"
      becomes: ".set({ expiresAt, endedAt: null })"

- guarantee: 4
  rule: no replica admits on an earlier answer
  file: test/integration/tokens.test.ts
  test: under load, no replica admits a request that was sent after a revocation returned
  edits:
    - source: packages/resource-server/src/route.ts
      text: await authenticate(token, resourceAt(request.url, settings))
      becomes: "await (core[token + Math.floor(Date.now() / 500)] ??= authenticate(token, resourceAt(request.url, settings)))"

- guarantee: 4
  rule: a sign-in does not outlive its password
  file: test/integration/consent.test.ts
  test: a sign-in that is under way does not outlast a change of its password
  edits:
    - source: packages/web/src/sign-in/passwords.ts
      text: await isStillSet(core, stored)
      becomes: "true"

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

- guarantee: 5
  rule: a refresh widens nothing
  file: test/integration/tokens.test.ts
  test: a refresh cannot widen the scopes
  edits:
    - source: packages/authorization-server/src/token/refresh.ts
      text: const generation = await rotate(token)
      becomes: "if (body.scope) await core.db.updateTable('grants').set({ scopes: [...new Set([...grant.scopes, ...body.scope.split(' ')])] }).where('id', '=', grant.id).execute(); const generation = await rotate(token)"

- guarantee: 5
  rule: a promotion widens nothing
  file: test/integration/consent.test.ts
  test: a viewer is offered no Use scope, and promotion widens nothing
  edits:
    - source: packages/authorization-server/src/authorize/offer.ts
      text: ".filter(({ name }) => usable.includes(name))"
      becomes: ""

- guarantee: 5
  rule: the account connection follows its account’s powers
  file: test/integration/account-connection.test.ts
  test: "it alone follows the account’s powers: an administrator gains a read-only list_accounts"
  edits:
    - source: packages/grants/src/policies/account.ts
      text: "account.admin ? ['admin'] : []"
      becomes: "['admin']"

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

- guarantee: 6
  rule: only the code flow is offered
  file: test/integration/tokens.test.ts
  test: only the code flow with S256 is offered
  edits:
    - source: packages/authorization-server/src/authorize/request.ts
      text: query.get('response_type') !== 'code'
      becomes: "false"

- guarantee: 6
  rule: a replay with the wrong verifier revokes nothing
  file: test/integration/tokens.test.ts
  test: replaying a code revokes its grant, but only with the right verifier
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: "// RFC 7636 §4.1 and §4.6"
      becomes: if (code.usedAt) throw await ending(core, grant, 'code_replayed')

- guarantee: 6
  rule: an idle account connection ends
  file: test/integration/account-connection.test.ts
  test: an account connection ends after 90 idle days
  edits:
    - source: packages/grants/src/policies/account.ts
      text: "endsWhenIdle: true"
      becomes: "endsWhenIdle: false"

- guarantee: 6
  rule: an idle workspace connection stays
  file: test/integration/workspace-connections.test.ts
  test: a workspace connection does not end by lying idle
  edits:
    - source: packages/grants/src/policies/workspace.ts
      text: "endsWhenIdle: false"
      becomes: "endsWhenIdle: true"

- guarantee: 6
  rule: a refresh puts off the idle end
  file: test/integration/tokens.test.ts
  test: a grant ends after 90 idle days
  edits:
    - source: packages/grants/src/decide.ts
      text: grant.rotatedAt ?? grant.createdAt
      becomes: grant.createdAt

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

- guarantee: 7
  rule: a replay revokes its grant
  file: test/integration/tokens.test.ts
  test: a replay after the grace revokes that grant and no other
  edits:
    - source: packages/authorization-server/src/token/refresh.ts
      text: await ending(core, grant, 'refresh_replayed')
      becomes: new OAuthError('invalid_grant', 'Used.')

- guarantee: 7
  rule: a forged access token revokes nothing
  file: test/integration/tokens.test.ts
  test: a forged token revokes nothing
  edits:
    - source: packages/authorization-server/src/token/revoke.ts
      text: () => undefined,
      becomes: "() => (token.startsWith('ey') ? decodeJwt(token).grant_id : undefined),"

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
      text: " || !leadsTo(request.url, admission.grant.resource)"
      becomes: ""

- guarantee: 8
  rule: a tool never gets the token
  file: test/integration/host-tools.test.ts
  test: a tool is given its project and person, and never the token
  edits:
    - source: packages/resource-server/src/call-tool.ts
      text: contextOf(admission, call)
      becomes: "Object.assign(contextOf(admission, call), { headers: exchange.request.headers })"

- guarantee: 8
  rule: no cookie at a project
  file: test/integration/tokens.test.ts
  test: a project endpoint takes no credential but its own access token, in the header
  edits:
    - source: packages/resource-server/src/route.ts
      text: "CORS_HEADERS, perMinute }"
      becomes: "CORS_HEADERS, checkGrant, listGrants, perMinute }"
    - source: packages/resource-server/src/route.ts
      text: await authenticate(token, resourceAt(request.url, settings))
      becomes: "request.headers.cookie ? await checkGrant(core, (await listGrants(core, {}, { limit: 1 }))[0]) : await authenticate(token, resourceAt(request.url, settings))"

- guarantee: 8
  rule: no cookie at a workspace or setup
  file: test/integration/workspace-connections.test.ts
  test: a cookie or an ingest token opens neither endpoint
  edits:
    - source: packages/resource-server/src/route.ts
      text: "CORS_HEADERS, perMinute }"
      becomes: "CORS_HEADERS, checkGrant, listGrants, perMinute }"
    - source: packages/resource-server/src/route.ts
      text: await authenticate(token, resourceAt(request.url, settings))
      becomes: "request.headers.cookie ? await checkGrant(core, (await listGrants(core, {}, { limit: 1 }))[0]) : await authenticate(token, resourceAt(request.url, settings))"

- guarantee: 8
  rule: no admin token
  file: test/integration/tokens.test.ts
  test: a project endpoint takes no credential but its own access token, in the header
  edits:
    - source: packages/resource-server/src/route.ts
      text: "CORS_HEADERS, perMinute }"
      becomes: "CORS_HEADERS, checkGrant, listGrants, perMinute }"
    - source: packages/resource-server/src/route.ts
      text: await authenticate(token, resourceAt(request.url, settings))
      becomes: "(await fetch(`${settings.publicUrl}/admin/v1/connections`, { headers: { authorization: `Bearer ${token}` } })).ok ? await checkGrant(core, (await listGrants(core, {}, { limit: 1 }))[0]) : await authenticate(token, resourceAt(request.url, settings))"

- guarantee: 8
  rule: no ingest token
  file: test/integration/workspace-connections.test.ts
  test: a cookie or an ingest token opens neither endpoint
  edits:
    - source: packages/resource-server/src/route.ts
      text: "CORS_HEADERS, perMinute }"
      becomes: "CORS_HEADERS, checkGrant, listGrants, perMinute }"
    - source: packages/resource-server/src/route.ts
      text: await authenticate(token, resourceAt(request.url, settings))
      becomes: "token?.startsWith('rki_') ? await checkGrant(core, (await listGrants(core, {}, { limit: 1 }))[0]) : await authenticate(token, resourceAt(request.url, settings))"

- guarantee: 8
  rule: no run token
  file: test/integration/runs.test.ts
  test: a run token is good for its own run alone, and tells the host of a stop
  edits:
    - source: packages/resource-server/src/route.ts
      text: "CORS_HEADERS, perMinute }"
      becomes: "CORS_HEADERS, checkGrant, listGrants, perMinute }"
    - source: packages/resource-server/src/route.ts
      text: await authenticate(token, resourceAt(request.url, settings))
      becomes: "token?.startsWith('rk_run_') ? await checkGrant(core, (await listGrants(core, {}, { limit: 1 }))[0]) : await authenticate(token, resourceAt(request.url, settings))"

- guarantee: 8
  rule: an upstream never gets the token
  file: test/integration/upstream.test.ts
  test: the upstream gets a short-lived assertion under its own key, and never the client’s token
  edits:
    - source: packages/resource-server/src/route.ts
      text: "request[CHECKED_AT] = performance.now()"
      becomes: "request[CHECKED_AT] = performance.now(); globalThis.clientToken = token"
    - source: packages/upstream/src/credentials.ts
      text: "[...own, ...added]"
      becomes: "[...own, ...added, ['x-forwarded-token', globalThis.clientToken ?? 'none']]"

- guarantee: 8
  rule: a function never gets the token
  file: test/integration/runs.test.ts
  test: a call is delivered signed, as that person in that project, and gives the result
  edits:
    - source: packages/resource-server/src/route.ts
      text: "request[CHECKED_AT] = performance.now()"
      becomes: "request[CHECKED_AT] = performance.now(); globalThis.clientToken = token"
    - source: packages/projects/src/runs/deliver.ts
      text: "input: run.input,"
      becomes: "input: run.input, token: globalThis.clientToken,"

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

- guarantee: 9
  rule: only a box that was shown counts
  file: test/integration/consent.test.ts
  test: a box that was not shown cannot be approved
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: "offer.scopes.map(({ name }) => name).filter(isTicked('scope'))"
      becomes: form.getAll('scope')

- guarantee: 9
  rule: an earlier approval skips nothing
  file: test/integration/consent.test.ts
  test: consent cannot be framed, and is never skipped
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: const subject = subjectOf(standing)
      becomes: "if (offer.earlier.length > 0) return answerUrl(core, request, { code: await approve(core, request, visitor, standing, { scopes: standing.scopes, earlier: [] }) }); const subject = subjectOf(standing)"

- guarantee: 9
  rule: the host is asked at each authorization
  file: test/integration/existing-schema.test.ts
  test: signing out at the host counts at the next authorization, also at the very same URL
  edits:
    - source: packages/web/src/sign-in/session-keeper.ts
      text: authorizing && session.method
      becomes: false && session.method

- guarantee: 10
  rule: out of reach looks like missing
  file: test/integration/consent.test.ts
  test: a project that is out of reach looks like one that does not exist
  edits:
    - source: packages/grants/src/policies/project.ts
      text: if (!kind || !project || !membership)
      becomes: if (project && !membership) return 'role_too_low'; if (!kind || !project)

- guarantee: 10
  rule: a stranger is not told of an incomplete record
  file: test/integration/consent.test.ts
  test: a project that is out of reach looks like one that does not exist
  edits:
    - source: packages/grants/src/policies/project.ts
      text: if (!kind || !project || !membership)
      becomes: if (project && !project.createdAt) return 'project_incomplete'; if (!kind || !project || !membership)

- guarantee: 10
  rule: another’s workspace looks like a missing one
  file: test/integration/workspace-connections.test.ts
  test: a workspace that the person is not in looks like one that does not exist
  edits:
    - source: packages/workspaces/src/auth/workspace.ts
      text: "workspace && membership ? { workspace, membership }"
      becomes: "workspace ? { workspace, membership: membership ?? { role: 'viewer', permissions: [] } }"

- guarantee: 10
  rule: metadata does not tell what exists
  file: test/integration/consent.test.ts
  test: a project that is out of reach looks like one that does not exist
  edits:
    - source: packages/resource-server/src/plugin.ts
      text: reply.headers(CORS_HEADERS)
      becomes: "reply.headers(CORS_HEADERS); if (!(await core.directory.project({ account: '', kind: 'work', id: request.url.split('/').at(-2) })).project) reply.code(404)"

- guarantee: 10
  rule: a tool does not tell what exists
  file: test/integration/account-connection.test.ts
  test: the project tools take a project, out of those that the account reaches now
  edits:
    - source: packages/resource-server/src/project-argument.ts
      text: "'There is no such project.'"
      becomes: "(await core.directory.project({ account: '', kind, id })).project ? 'You have no access.' : 'There is no such project.'"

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

- guarantee: 11
  rule: an outage ends no grant
  file: test/integration/directories.test.ts
  test: a slow, failing or malformed endpoint is a 503, and ends nothing
  edits:
    - source: packages/authorization-server/src/token/checks.ts
      text: await checkGrant(core, grant)
      becomes: await checkGrant(core, grant).catch((error) => ending(core, grant, 'not_a_member').then(() => Promise.reject(error)))

- guarantee: 11
  rule: an outage admits nothing
  file: test/integration/tokens.test.ts
  test: a database outage is a 503 that admits nothing and ends nothing
  edits:
    - source: packages/resource-server/src/route.ts
      text: await authenticate(token, resourceAt(request.url, settings))
      becomes: "await authenticate(token, resourceAt(request.url, settings)).then((admission) => (core[token] = admission), (error) => core[token] ?? Promise.reject(error))"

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

- guarantee: 12
  rule: a password is stored hashed
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/web/src/sign-in/passwords.ts
      text: return inTurn(() => hash(password.normalize('NFKC')))
      becomes: "return hash(password).then((hashed) => `${hashed} ${password}`)"
    - source: packages/web/src/sign-in/passwords.ts
      text: verify(stored.hash,
      becomes: "verify(stored.hash.split(' ')[0],"

- guarantee: 12
  rule: a signing key is stored sealed
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/authorization-server/src/keys/sealed.ts
      text: ".encrypt(keyFor(secret, name))"
      becomes: ".encrypt(keyFor(secret, name)).then((sealed) => `${sealed} ${value}`)"

- guarantee: 12
  rule: the seal needs the secret
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/authorization-server/src/keys/sealed.ts
      text: deriveKey(secret, `sealed
      becomes: deriveKey('known to all', `sealed

- guarantee: 12
  rule: a client’s secret is stored hashed
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/authorization-server/src/clients/register.ts
      text: secret && digest(secret)
      becomes: secret
    - source: packages/authorization-server/src/clients/authenticate.ts
      text: sameSecret(digest(secret),
      becomes: sameSecret(secret,

- guarantee: 12
  rule: a sign-in is stored hashed
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/db/src/secrets.ts
      text: return hash('sha256', secret, 'base64url')
      becomes: "return secret.startsWith('rks_') ? secret : hash('sha256', secret, 'base64url')"

- guarantee: 12
  rule: a personal access token is stored hashed
  file: test/integration/account-connection.test.ts
  test: a token is shown once and stored hashed
  edits:
    - source: packages/grants/src/personal-tokens.ts
      text: "tokenHash: digest(token)"
      becomes: "tokenHash: token"

- guarantee: 12
  rule: an ingest token is stored hashed
  file: test/integration/evidence.test.ts
  test: an ingest token is stored hashed, posts to its one environment, and does nothing else
  edits:
    - source: packages/db/src/secrets.ts
      text: return hash('sha256', secret, 'base64url')
      becomes: "return secret.startsWith('rki_') ? secret : hash('sha256', secret, 'base64url')"

- guarantee: 12
  rule: logs hold no header
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/service/src/logging.ts
      text: "{ ...described, status"
      becomes: "{ ...described, headers: request.headers, status"

- guarantee: 12
  rule: logs hold no body
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/service/src/logging.ts
      text: "{ ...described, status"
      becomes: "{ ...described, body: request.body, status"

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

- guarantee: 13
  rule: a denial is audited
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: "await core.audit.record({ event: 'denied', ...about })"
      becomes: ""

- guarantee: 13
  rule: a refusal at consent is audited
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: "core.audit.record({ event: 'refused', ...about, reason })"
      becomes: Promise.resolve()

- guarantee: 13
  rule: a refusal at /token is audited
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/authorization-server/src/token/checks.ts
      text: "await core.audit.record({ event: 'refused', ...auditing(grant), reason })"
      becomes: ""

- guarantee: 13
  rule: a client that fails to authenticate is audited
  file: test/integration/client-admission.test.ts
  test: a client that fails to authenticate is an audited refusal
  edits:
    - source: packages/authorization-server/src/clients/index.ts
      text: if (error instanceof HttpError) await
      becomes: if (false) await

- guarantee: 13
  rule: an entry is one line
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/grants/src/audit.ts
      text: entries.forEach(announce)
      becomes: entries.concat(entries).forEach(announce)

- guarantee: 13
  rule: a line holds no binding
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/grants/src/audit.ts
      text: "{ binding: _, ...entry }"
      becomes: entry

- guarantee: 13
  rule: a refused request is audited
  file: test/integration/consent.test.ts
  test: each approval and refusal is one audit line and one row, with only the listed fields
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: "await core.audit.record({ event: 'refused', grantId, terms, reason })"
      becomes: "if (reason !== 'grant_ended') await core.audit.record({ event: 'refused', grantId, terms, reason })"

- guarantee: 13
  rule: a call’s entry holds no argument
  file: test/integration/host-tools.test.ts
  test: a call that changes something is audited, without its arguments
  edits:
    - source: packages/resource-server/src/call-tool.ts
      text: "event: 'called',"
      becomes: "event: 'called', reason: JSON.stringify(args),"

- guarantee: 13
  rule: an account connection’s refusal is filed under its project
  file: test/integration/account-connection.test.ts
  test: what it is refused in a project shows in that project’s activity
  edits:
    - source: packages/resource-server/src/project-argument.ts
      text: "binding: standing.binding,"
      becomes: ""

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

- guarantee: 14
  rule: a client’s name stays text in a page
  file: test/integration/consent.test.ts
  test: text from a client, person or host stays text
  edits:
    - source: packages/authorization-server/src/authorize/pages/parties.tsx
      text: '<strong dir="auto">{clientName(asker)}</strong>'
      becomes: "<strong dangerouslySetInnerHTML={{ __html: clientName(asker) }} />"

- guarantee: 14
  rule: a person’s name stays text in a page
  file: test/integration/consent.test.ts
  test: text from a client, person or host stays text
  edits:
    - source: packages/authorization-server/src/authorize/pages/parties.tsx
      text: "<strong>{name}</strong>"
      becomes: "<strong dangerouslySetInnerHTML={{ __html: name }} />"

- guarantee: 14
  rule: text stays text in a header to an upstream
  file: test/integration/upstream.test.ts
  test: headers are filled from attributes, which stay text, and a missing one refuses the call
  edits:
    - source: packages/upstream/src/credentials.ts
      text: headerValue(value)
      becomes: value

- guarantee: 14
  rule: text stays text in SQL
  file: test/integration/consent.test.ts
  test: a quote in an email is no SQL
  edits:
    - source: packages/web/src/sign-in/passwords.ts
      text: ".where('email', '=', email)"
      becomes: ".where((await import('kysely')).sql.raw(`email = '${email}'`))"

- guarantee: 14
  rule: text stays text in a log
  file: test/integration/consent.test.ts
  test: text from a client, person or host stays text
  edits:
    - source: packages/authorization-server/src/authorize/routes.ts
      text: const asker = await
      becomes: "console.log(`authorize ${query.get('state')}`); const asker = await"

- guarantee: 15
  rule: the folder is looked up at each request
  file: test/integration/project-connections.test.ts
  within: work, view
  test: renaming, moving the folder and changing the owner keep the connection
  edits:
    - source: packages/resource-server/src/context.ts
      text: title, folder, attributes } })
      becomes: "title, folder: (globalThis[binding] ??= folder), attributes } })"

- guarantee: 15
  rule: the resource holds no folder
  file: test/browser/pages.test.ts
  test: My projects leads to a panel with the URL, a copy button and steps for six clients
  edits:
    - source: packages/projects/src/auth/pages/mcp-access.tsx
      text: "id: project.id, access })"
      becomes: "id: project.folder, access })"

- guarantee: 15
  rule: the folder may differ from the id
  file: test/integration/project-connections.test.ts
  within: work, view
  test: renaming, moving the folder and changing the owner keep the connection
  edits:
    - source: packages/resource-server/src/context.ts
      text: "title, folder, attributes } })"
      becomes: "title, folder: id, attributes } })"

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

- guarantee: 16
  rule: an exchange makes the live check
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a successor under the same id admits no old connection, code or refresh token
  edits:
    - source: packages/authorization-server/src/token/exchange-code.ts
      text: checkLive(core, grant),
      becomes: "{ grant, terms: {}, binding: grant.binding },"

- guarantee: 16
  rule: a successor has none of the old dashboards
  file: test/integration/runs.test.ts
  test: deleting a project deletes its rows, and a successor starts empty even where they stay
  edits:
    - source: packages/projects/src/dashboards/tool.ts
      text: ".where('binding', '=', binding)"
      becomes: ""

- guarantee: 16
  rule: a successor has none of the old runs
  file: test/integration/runs.test.ts
  test: deleting a project deletes its rows, and a successor starts empty even where they stay
  edits:
    - source: packages/projects/src/runs/visible.ts
      text: "binding = ${binding} and "
      becomes: ""

- guarantee: 16
  rule: a predecessor’s connections do not show
  file: test/integration/console.test.ts
  test: a successor under the same id shows nothing of its predecessor, even when it is backdated
  edits:
    - source: packages/grants/src/filter.ts
      text: if (binding !== undefined)
      becomes: if (false)

- guarantee: 16
  rule: a deletion ends the trail
  file: test/integration/console.test.ts
  test: a project that is deleted and comes back the same starts a new trail
  edits:
    - source: packages/grants/src/trail.ts
      text: binding !== undefined && project
      becomes: "false"

- guarantee: 16
  rule: a workspace’s rows are filed by its creation time
  file: test/slow/host-workspaces.test.ts
  test: a backdated successor shows none of its predecessor’s activity or connections
  edits:
    - source: packages/grants/src/target-binding.ts
      text: id, createdAt.getTime())
      becomes: id)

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

- guarantee: 17
  rule: the folder is not bound
  file: test/integration/project-connections.test.ts
  within: work, view
  test: renaming, moving the folder and changing the owner keep the connection
  edits:
    - source: packages/binding/src/index.ts
      text: project.kind, project.id,
      becomes: project.kind, project.id, project.folder,

- guarantee: 17
  rule: a change of owner ends nobody else’s grant
  file: test/integration/project-connections.test.ts
  within: work, view
  test: renaming, moving the folder and changing the owner keep the connection
  edits:
    - source: packages/projects/src/auth/members.ts
      text: await endBrokenGrants(core, change,
      becomes: "await change.db.updateTable('grants').set({ endedAt: core.now() }).where('targetId', '=', key.projectId).execute(); await endBrokenGrants(core, change,"

- guarantee: 17
  rule: workflow binds its creator
  file: test/integration/project-connections.test.ts
  within: workflow, view
  test: another creator is another project only where the kind binds it
  edits:
    - source: packages/resource/src/kinds.ts
      text: "'Goal', bindCreator: true"
      becomes: "'Goal', bindCreator: false"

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

- guarantee: 18
  rule: the page says who can repair it
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a record that lacks a bound fact fails closed, and its repair revives nothing
  edits:
    - source: packages/authorization-server/src/authorize/pages/refusal.tsx
      text: "'An administrator of this product can repair the record. Then connect again.'"
      becomes: "''"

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

- guarantee: 19
  rule: the stored resource beats the token’s
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: " || grant.resource !== path"
      becomes: ""
    - source: packages/resource-server/src/route.ts
      text: " || !leadsTo(request.url, admission.grant.resource)"
      becomes: ""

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

- guarantee: 21
  rule: an action that writes needs Use
  file: test/integration/host-tools.test.ts
  within: work
  test: a lower role narrows a connection at once
  edits:
    - source: packages/allowlist/src/admit.ts
      text: (!action.writes || powers.access === 'use')
      becomes: "true"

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

- guarantee: 22
  rule: the scope must be held
  file: test/integration/host-tools.test.ts
  test: a tool needs its scope to be approved, and its permission to be held today
  edits:
    - source: packages/allowlist/src/admit.ts
      text: powers.scopes.includes(action.scope)
      becomes: "true"

- guarantee: 22
  rule: calling a hidden action fails
  file: test/integration/host-tools.test.ts
  within: work
  test: a schema shows only admitted actions, and calling a hidden one fails
  edits:
    - source: packages/resource-server/src/catalog.ts
      text: "[{ ...tool, actions } as Tool]"
      becomes: "[{ ...tool, actions, all: tool.actions }]"
    - source: packages/resource-server/src/call-tool.ts
      text: "tool?.actions ?? []"
      becomes: "tool?.all ?? []"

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

- guarantee: 23
  rule: a denylisted scope reaches no project
  file: test/integration/host-tools.test.ts
  within: work
  test: no denylisted tool or foreign scope reaches a project, even for an administrator
  edits:
    - source: packages/grants/src/settings.ts
      text: ".filter(({ name }) => !denied(name))"
      becomes: ""
    - source: packages/allowlist/src/admit.ts
      text: "!denied(action.scope) && "
      becomes: ""

- guarantee: 23
  rule: a new name does not get past the denylist
  file: test/integration/upstream.test.ts
  test: only listed tools with a binding are offered, and a new name does not get one past the denylist
  edits:
    - source: packages/upstream/src/offer.ts
      text: "[tool.ownName, tool.name, label]"
      becomes: "[tool.name]"

- guarantee: 23
  rule: an account’s tool reaches no project
  file: test/integration/host-tools.test.ts
  within: work
  test: no denylisted tool or foreign scope reaches a project, even for an administrator
  edits:
    - source: packages/resource-server/src/catalog.ts
      text: "tool.type === resource.type)\n"
      becomes: "tool.type === resource.type || tool.type === 'account')\n"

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

- guarantee: 24
  rule: a listing shows no other project
  file: test/integration/project-connections.test.ts
  within: work, view
  test: listings show only the bound project, and naming another is not_found
  edits:
    - source: packages/projects/src/mcp/project-tools.ts
      text: "(_, context) => ({ projects: [summaryOf(context)] })"
      becomes: "async (_, context) => ({ projects: (await new (await import('pg')).default.Pool({ connectionString: process.env.DATABASE_URL }).query('select id from roomkey.projects')).rows.map(({ id }) => ({ ...summaryOf(context), id })) })"

- guarantee: 24
  rule: a bound argument cannot be given
  file: test/integration/upstream.test.ts
  test: a bound argument leaves the schema, is filled in, and cannot be given
  edits:
    - source: packages/upstream/src/actions.ts
      text: "!filled.includes(field) && "
      becomes: ""

- guarantee: 24
  rule: a bound argument is filled in
  file: test/integration/upstream.test.ts
  test: a bound argument leaves the schema, is filled in, and cannot be given
  edits:
    - source: packages/upstream/src/actions.ts
      text: ", ...Object.fromEntries(filled) }"
      becomes: " }"

- guarantee: 25
  rule: the handler refuses without the hook
  file: test/integration/host-tools.test.ts
  test: mounted without its authentication hook, the handler refuses
  edits:
    - source: packages/resource-server/src/route.ts
      text: const admission = request[ADMISSION]
      becomes: const admission = request[ADMISSION] ?? (await authenticate(bearerOf(request.headers.authorization), resourceAt(request.url, settings)))

- guarantee: 25
  rule: the handler checks what the hook admitted
  file: test/integration/host-tools.test.ts
  test: mounted without its authentication hook, the handler refuses
  edits:
    - source: packages/resource-server/src/route.ts
      text: " || !leadsTo(request.url, admission.grant.resource)"
      becomes: ""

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

- guarantee: 27
  rule: a function runs in its project
  file: test/integration/runs.test.ts
  test: a call is delivered signed, as that person in that project, and gives the result
  edits:
    - source: packages/projects/src/runs/deliver.ts
      text: "project: { kind, id, title,"
      becomes: "project: { kind, title,"

- guarantee: 27
  rule: a queued call is checked again
  file: test/integration/runs.test.ts
  test: access is checked again just before delivery
  edits:
    - source: packages/projects/src/runs/recheck.ts
      text: await checkGrant(core, grant)
      becomes: "await checkGrant(core, { ...grant, endedAt: null })"

- guarantee: 27
  rule: a run token dies with its run
  file: test/integration/runs.test.ts
  test: a long run logs, asks, learns the answer and finishes, and its token dies with it
  edits:
    - source: packages/projects/src/runs/report-routes.ts
      text: "if (!run || run.endedAt) return sendEnded(reply, run)\n    runs.set"
      becomes: runs.set
    - source: packages/projects/src/runs/report-routes.ts
      text: run && !run.endedAt ?
      becomes: run ?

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

- guarantee: 29
  rule: a workspace must be picked
  file: test/integration/workspace-connections.test.ts
  test: nothing can be approved before a workspace and a mode are picked, and no box starts ticked
  edits:
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: "!hasChosen(form) || !mode"
      becomes: "!mode"
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: form.get('workspace') ?? ''
      becomes: "form.get('workspace') ?? (await joinedWorkspaces(core, account.id))[0].workspace.id"

- guarantee: 29
  rule: another workspace or mode unticks them all
  file: test/browser/workspaces.test.ts
  test: picking another workspace or mode unticks everything
  edits:
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: "<legend>Mode</legend>"
      becomes: '<legend>Mode</legend>{form.getAll(''integration'').map((id) => <input type="hidden" name="integration" value={id} />)}'
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: keepTicks && named.has(id)
      becomes: named.has(id)

- guarantee: 29
  rule: only an integration that was offered can be ticked
  file: test/browser/workspaces.test.ts
  test: a forged form that names another mode’s integration is refused
  edits:
    - source: packages/workspaces/src/auth/consent/workspace-picker.tsx
      text: ticked.length < named.size
      becomes: "false"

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

- guarantee: 30
  rule: a re-created integration ends the grant
  file: test/integration/workspace-connections.test.ts
  test: an integration that is re-created, or flipped and flipped back, unseen, ends the grant
  edits:
    - source: packages/grants/src/policies/workspace.ts
      text: "...[id, name, provider, revision],"
      becomes: "...[id, name, provider],"

- guarantee: 30
  rule: a mode that is flipped back revives nothing
  file: test/integration/workspace-connections.test.ts
  test: an integration that is re-created, or flipped and flipped back, unseen, ends the grant
  edits:
    - source: packages/grants/src/policies/workspace.ts
      text: side.get(environment)?.revision
      becomes: "null"

- guarantee: 31
  rule: another’s incident is not_found
  file: test/integration/workspace-connections.test.ts
  test: another workspace, mode or integration is not_found, just like an id that does not exist
  edits:
    - source: packages/workspaces/src/evidence/incidents.ts
      text: ".where(isWithin(place))"
      becomes: ""

- guarantee: 31
  rule: another integration is not_found
  file: test/integration/workspace-connections.test.ts
  test: another workspace, mode or integration is not_found, just like an id that does not exist
  edits:
    - source: packages/workspaces/src/mcp/evidence-tools.ts
      text: if (search.integration)
      becomes: if (false)

- guarantee: 31
  rule: the other mode’s evidence is not_found
  file: test/integration/evidence.test.ts
  test: Live evidence never shows as Test, nor under a successor
  edits:
    - source: packages/workspaces/src/evidence/sources.ts
      text: found.id, found.mode, found.revision
      becomes: found.id

- guarantee: 31
  rule: another workspace’s evidence is not_found
  file: test/integration/workspace-connections.test.ts
  test: another workspace, mode or integration is not_found, just like an id that does not exist
  edits:
    - source: packages/workspaces/src/evidence/sources.ts
      text: bindingOf('source', place.id, ofEnvironment ?? null, id, revision)
      becomes: bindingOf('source', id)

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

- guarantee: 32
  rule: export must be ticked
  file: test/integration/workspace-connections.test.ts
  test: repairs:export is never advertised, and needs both the client’s asking and the person’s tick
  edits:
    - source: packages/authorization-server/src/authorize/consent.ts
      text: ".filter(isTicked('scope'))"
      becomes: ""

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

- guarantee: 33
  rule: no scope reaches a repair, a member or a setting
  file: test/integration/workspace-connections.test.ts
  test: no scope approves a repair, or changes a member or a setting
  edits:
    - source: packages/admin-api/src/plugin.ts
      text: if (adminToken && sameSecret(
      becomes: if (request.headers.authorization?.startsWith('Bearer ey') || sameSecret(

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

- guarantee: 34
  rule: a header’s value is dropped
  file: test/integration/evidence.test.ts
  test: secrets planted anywhere in a report or a replay reach no table, log or reply
  edits:
    - source: packages/workspaces/src/evidence/redact.ts
      text: "headers: namesOf(byName.keys(), isName)"
      becomes: "headers: [...namesOf(byName.keys(), isName), String(byName.get('authorization'))]"

- guarantee: 34
  rule: a key that is no known word is dropped
  file: test/integration/evidence.test.ts
  test: secrets planted anywhere in a report or a replay reach no table, log or reply
  edits:
    - source: packages/workspaces/src/evidence/redact.ts
      text: "isName(part) ? part : '{name}'"
      becomes: part

- guarantee: 34
  rule: an error’s own code is dropped
  file: test/integration/evidence.test.ts
  test: secrets planted anywhere in a report or a replay reach no table, log or reply
  edits:
    - source: packages/workspaces/src/evidence/redact.ts
      text: " && isName(code)"
      becomes: ""

- guarantee: 34
  rule: a replay is redacted too
  file: test/integration/evidence.test.ts
  test: secrets planted anywhere in a report or a replay reach no table, log or reply
  edits:
    - source: packages/workspaces/src/auth/admin/replays.ts
      text: redact(body, isName)
      becomes: redact(body, () => true)

- guarantee: 34
  rule: no log holds a raw report
  file: test/integration/evidence.test.ts
  test: secrets planted anywhere in a report or a replay reach no table, log or reply
  edits:
    - source: packages/workspaces/src/auth/ingest.ts
      text: "const { id, fresh } = await store("
      becomes: "request.log.warn({ raw }, 'report'); const { id, fresh } = await store("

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

- guarantee: 35
  rule: only its own person approves a plan
  file: test/integration/setup.test.ts
  test: nothing is created until the person approves the plan, which then applies once
  edits:
    - source: packages/workspaces/src/setup/plan.ts
      text: ".where('grants.accountId', '=', accountId)"
      becomes: ""
