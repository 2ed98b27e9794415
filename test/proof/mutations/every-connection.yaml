- guarantee: 1
  rule: a membership is needed
  file: test/integration/project-connections.test.ts
  test: a resource URL is worth nothing by itself
  edits:
    - source: packages/grants/src/policies/project.ts
      text: const kind = kinds.get(resource.kind)
      becomes: "const kind = kinds.get(resource.kind); membership ??= { role: 'viewer', permissions: [] }"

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
  rule: a request accepts no other resource
  file: test/integration/project-connections.test.ts
  within: work, view
  test: the exact resource survives exchange and refresh, and no other is accepted
  edits:
    - source: packages/grants/src/tokens/check-token.ts
      text: return refuseGrant('wrong_resource')
      becomes: "{}"
    - source: packages/resource-server/src/route.ts
      text: "!leadsTo("
      becomes: false && !leadsTo(

- guarantee: 3
  rule: the issuer is checked
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/grants/src/tokens/verify-token.ts
      text: "issuer: settings.publicUrl,"
      becomes: ""

- guarantee: 3
  rule: a disabled account is refused
  file: test/integration/tokens.test.ts
  test: every request reads the account, membership and grant afresh
  edits:
    - source: packages/grants/src/decide.ts
      text: return 'account_disabled'
      becomes: "{}"

- guarantee: 4
  rule: a revoked grant is refused
  file: test/integration/project-connections.test.ts
  within: work, view
  test: revoking, unsharing or disabling refuses the next request and refresh, for good
  edits:
    - source: packages/grants/src/decide.ts
      text: return 'grant_ended'
      becomes: "{}"

- guarantee: 4
  rule: a loss that one request has seen is final
  file: test/integration/directories.test.ts
  within: with views that have only the required columns
  test: a loss that one call sees ends all the member’s grants on that project, and no others
  edits:
    - source: packages/grants/src/check.ts
      text: await recordLoss(
      becomes: void (

- guarantee: 5
  rule: only approved scopes count
  file: test/integration/host-tools.test.ts
  test: a tool needs its scope to be approved, and its permission to be held today
  edits:
    - source: packages/grants/src/decide.ts
      text: approves(grant, scope, settings)
      becomes: "true"

- guarantee: 5
  rule: a lower role narrows at once
  file: test/integration/host-tools.test.ts
  within: work
  test: a lower role narrows a connection at once
  edits:
    - source: packages/grants/src/policies/project.ts
      text: membership.role === 'viewer'
      becomes: "false"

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
      text: if (code.usedAt) return 'replayed'
      becomes: ""

- guarantee: 7
  rule: a replay after the grace is refused
  file: test/integration/tokens.test.ts
  test: a replay after the grace revokes that grant and no other
  edits:
    - source: packages/authorization-server/src/token/rotation.ts
      text: isReplaced && grant.inGrace
      becomes: isReplaced

- guarantee: 7
  rule: a forged token revokes nothing
  file: test/integration/tokens.test.ts
  test: a forged token revokes nothing
  edits:
    - source: packages/authorization-server/src/token/refresh-token.ts
      text: timingSafeEqual(Buffer.from(writeRefreshToken(key, token)), Buffer.from(text))
      becomes: "true"

- guarantee: 8
  rule: no personal access token
  file: test/integration/account-connection.test.ts
  test: a personal access token opens the account connection and nothing else
  edits:
    - source: packages/grants/src/tokens/check-token.ts
      text: policyOf(resource).personalTokens
      becomes: "true"
    - source: packages/grants/src/tokens/check-token.ts
      text: grant?.resource !== defaultPath(resource)
      becomes: "!grant"
    - source: packages/resource-server/src/route.ts
      text: "!leadsTo("
      becomes: false && !leadsTo(

- guarantee: 8
  rule: no token in the query
  file: test/integration/tokens.test.ts
  test: a project endpoint takes no credential but its own access token, in the header
  edits:
    - source: packages/resource-server/src/authenticate.ts
      text: headers.authorization
      becomes: headers.authorization ?? url.split('?')[1]?.replace('access_token=', 'Bearer ')

- guarantee: 9
  rule: a change is reviewed again
  file: test/integration/consent.test.ts
  test: if the project was replaced after it was shown, the person reviews again
  edits:
    - source: packages/authorization-server/src/authorize/proposal.ts
      text: changes.length > 0
      becomes: "false"

- guarantee: 9
  rule: what was unticked stays so
  file: test/integration/consent.test.ts
  test: after a change, consent says what changed and ticks nothing again
  edits:
    - source: packages/authorization-server/src/authorize/pages/consent.tsx
      text: "!wasReviewed(visitor, form)"
      becomes: "true"

- guarantee: 10
  rule: out of reach looks like missing
  file: test/integration/consent.test.ts
  test: a project that is out of reach looks like one that does not exist
  edits:
    - source: packages/grants/src/policies/project.ts
      text: return 'not_a_member'
      becomes: "return project ? 'role_too_low' : 'not_a_member'"

- guarantee: 11
  rule: an outage is a 503
  file: test/integration/tokens.test.ts
  test: a database outage is a 503 that admits nothing and ends nothing
  edits:
    - source: packages/http/src/errors.ts
      text: new HttpError(503,
      becomes: new HttpError(401,

- guarantee: 11
  rule: an outage ends no grant
  file: test/integration/directories.test.ts
  test: a slow, failing or malformed endpoint is a 503, and ends nothing
  edits:
    - source: packages/authorization-server/src/token/checks.ts
      text: await checkGrant(core, grant, Boolean(caller.jkt))
      becomes: await checkGrant(core, grant, Boolean(caller.jkt)).catch((error) => ending(core, grant, 'not_a_member').then(() => Promise.reject(error)))

- guarantee: 12
  rule: codes and secrets are stored hashed
  file: test/integration/consent.test.ts
  test: neither the database nor the logs hold a token, code, password, secret or key
  edits:
    - source: packages/db/src/secrets.ts
      text: hash('sha256', secret, 'base64url')
      becomes: "secret.startsWith('rk') ? secret : hash('sha256', secret, 'base64url')"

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
      text: await auditCall(
      becomes: void (

- guarantee: 14
  rule: a client’s name stays text in a page
  file: test/integration/consent.test.ts
  test: text from a client, person or host stays text
  edits:
    - source: packages/authorization-server/src/authorize/pages/parties.tsx
      text: <strong dir="auto">{clientName(asker)}</strong>
      becomes: "<strong dangerouslySetInnerHTML={{ __html: clientName(asker) }} />"
