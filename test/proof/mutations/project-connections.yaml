- guarantee: 15
  rule: the folder may differ from the id
  file: test/integration/project-connections.test.ts
  within: work, view
  test: renaming, moving the folder and changing the owner keep the connection
  edits:
    - source: features/files/src/mcp/disk.ts
      text: "project: { folder }"
      becomes: "project: { id: folder }"

- guarantee: 16
  rule: the binding is compared
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a successor under the same id admits no old connection, code or refresh token
  edits:
    - source: packages/grants/src/decide.ts
      text: standing.binding !== grant.binding
      becomes: "false"

- guarantee: 16
  rule: a successor has none of the old functions
  file: test/integration/runs.test.ts
  test: deleting a project deletes its rows, and a successor starts empty even where they stay
  edits:
    - source: features/functions/src/functions/callable.ts
      text: .where('binding', '=', binding)
      becomes: ""

- guarantee: 17
  rule: the creator is bound where the kind says so
  file: test/integration/project-connections.test.ts
  within: relay, use
  test: another creator is another project only where the kind binds it
  edits:
    - source: packages/binding/src/index.ts
      text: "kind.bindCreator ? createdBy : null"
      becomes: "null"

- guarantee: 18
  rule: an incomplete record fails closed
  file: test/integration/project-connections.test.ts
  within: work, view
  test: a record that lacks a bound fact fails closed, and its repair revives nothing
  edits:
    - source: packages/grants/src/policies/project.ts
      text: projectBinding(project, kind)
      becomes: projectBinding(project, kind) ?? 'incomplete'

- guarantee: 19
  rule: the stored resource beats the token’s
  file: test/integration/tokens.test.ts
  test: a token needs the right signature, algorithm, type, issuer, audience and expiry
  edits:
    - source: packages/grants/src/tokens/check-token.ts
      text: grant.resource !== defaultPath(resource)
      becomes: "false"
    - source: packages/resource-server/src/route.ts
      text: "!leadsTo("
      becomes: false && !leadsTo(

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
      text: (scope.access === 'view' || access === 'use')
      becomes: "true"
    - source: packages/grants/src/decide.ts
      text: access === 'view' || reach.access === 'use'
      becomes: "true"

- guarantee: 22
  rule: the allowlist must name a tool
  file: test/integration/host-tools.test.ts
  within: work
  test: a tool that the allowlist does not name, or that the host dropped, is offered to nobody
  edits:
    - source: packages/allowlist/src/admit.ts
      text: allowed.has(name)
      becomes: "true"

- guarantee: 22
  rule: the permission must be held
  file: test/integration/host-tools.test.ts
  test: a tool needs its scope to be approved, and its permission to be held today
  edits:
    - source: packages/allowlist/src/admit.ts
      text: permissions.includes(action.permission)
      becomes: "true"

- guarantee: 23
  rule: the denylist beats the allowlist
  file: test/integration/host-tools.test.ts
  within: work
  test: no denylisted tool or foreign scope reaches a project, even for an administrator
  edits:
    - source: packages/allowlist/src/admit.ts
      text: "!names.some(denied)"
      becomes: "true"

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
  rule: an upstream action needs a bind
  file: test/integration/upstream.test.ts
  test: only listed tools with a binding are offered, and a new name does not get one past the denylist
  edits:
    - source: packages/upstream/src/pins/verdicts.ts
      text: "action.bind ? undefined : UNBOUND"
      becomes: undefined

- guarantee: 25
  rule: the handler checks what the hook admitted
  file: test/integration/host-tools.test.ts
  test: mounted without its authentication hook, the handler refuses
  edits:
    - source: packages/resource-server/src/route.ts
      text: "!leadsTo("
      becomes: false && !leadsTo(

- guarantee: 26
  rule: consent is given nothing else of the record
  file: test/integration/consent.test.ts
  test: consent shows the project, the client and where it leads, and nothing else of the record
  edits:
    - source: packages/authorization-server/src/authorize/proposal.ts
      text: "title: project.title,"
      becomes: "title: `${project.title} ${project.folder}`,"

- guarantee: 27
  rule: a run token serves one run
  file: test/integration/runs.test.ts
  test: a run token is good for its own run alone, and tells the host of a stop
  edits:
    - source: features/functions/src/runs/report-routes.ts
      text: run && run.id !== request.params.id
      becomes: "false"

- guarantee: 28
  rule: a panel shows no other project’s
  file: test/integration/console.test.ts
  test: "a panel lists its own project’s connections: everyone’s for an owner, and for others their own"
  edits:
    - source: packages/grants/src/filter.ts
      text: .where('kind', '=', project.kind)
      becomes: ""
    - source: packages/grants/src/filter.ts
      text: if (binding !== undefined)
      becomes: if (false)
