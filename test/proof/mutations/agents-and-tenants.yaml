- guarantee: 43
  rule: a service gets no scope beyond its sponsor’s
  file: test/slow/agents.test.ts
  test: a service never exceeds its sponsor’s present access, and ends with it
  edits:
    - source: packages/projects/src/auth/services/create.ts
      text: "!names.includes(scope)"
      becomes: "false"

- guarantee: 44
  rule: a bound token needs its key
  file: test/slow/agents.test.ts
  test: DpopSession gets a bound token, which is useless without its key
  edits:
    - source: packages/grants/src/tokens/check-token.ts
      text: proof.jkt !== cnf.jkt
      becomes: "false"

- guarantee: 44
  rule: a proof works once
  file: test/slow/agents.test.ts
  test: of 50 parallel uses of one proof over two replicas, one succeeds
  edits:
    - source: packages/grants/src/tokens/proof.ts
      text: "[jkt, jti]"
      becomes: "[jkt, Math.random()]"

- guarantee: 45
  rule: a provider speaks only for its tenant
  file: test/slow/agents.test.ts
  test: a tenant’s identity provider speaks only for its projects, and only for members
  edits:
    - source: packages/authorization-server/src/token/identity-assertion.ts
      text: "!isProviderOf("
      becomes: false && !isProviderOf(

- guarantee: 46
  rule: a tenant’s list of clients counts at each request
  file: test/integration/tenants.test.ts
  test: a tenant’s list of clients holds from the next request, and undoing it lets the same grants work
  edits:
    - source: packages/grants/src/tenants/rules.ts
      text: return 'client_not_allowed'
      becomes: "{}"

- guarantee: 46
  rule: a policy ends no grant
  file: test/integration/tenants.test.ts
  test: a tenant’s list of clients holds from the next request, and undoing it lets the same grants work
  edits:
    - source: packages/grants/src/reasons.ts
      text: "!(refusal in SUSPENSIONS)"
      becomes: "true"
