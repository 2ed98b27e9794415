- guarantee: 36
  rule: no action that writes has a View scope
  file: test/integration/gate.test.ts
  test: a mistake in a tool or an option stops the start, naming the thing and the fix
  edits:
    - source: packages/resource-server/src/gate-checks.ts
      text: scope?.access === 'view' && writes
      becomes: "false"

- guarantee: 36
  rule: a scope that unlocks nothing is not offered
  file: test/integration/gate.test.ts
  test: consent offers no scope that unlocks nothing
  edits:
    - source: packages/grants/src/offer.ts
      text: unlocks(scope)
      becomes: "true"

- guarantee: 37
  rule: only declared output is sent
  file: test/integration/gate.test.ts
  test: only declared fields are sent, at any depth, and listed schemas fit what is sent
  edits:
    - source: packages/tools/src/output.ts
      text: return fitted.data
      becomes: return value

- guarantee: 37
  rule: a prompt passes the gate
  file: test/integration/mcp-features.test.ts
  test: prompts and their completions pass the gate
  edits:
    - source: packages/resource-server/src/catalog.ts
      text: held.filter(isPrompt)
      becomes: stock.entries.filter(isPrompt)

- guarantee: 38
  rule: an unproven action is withheld
  file: test/integration/upstream-proof.test.ts
  test: only an action that is proven for its pin and settings, or trusted, is offered
  edits:
    - source: packages/upstream/src/pins/verdicts.ts
      text: if (result === 'confined') return undefined
      becomes: if (result !== 'leaks') return undefined

- guarantee: 38
  rule: no argument climbs
  file: test/integration/upstream-proof.test.ts
  test: over every flaw and spelling, nothing that is offered by default reads or changes a sibling
  edits:
    - source: packages/upstream/src/confine/arguments.ts
      text: if (problems.length === 0) problems.push(...valueProblems(rules, given))
      becomes: ""

- guarantee: 39
  rule: a write is not sent again
  file: test/integration/upstream-wire.test.ts
  test: a write that may have acted is never sent again
  edits:
    - source: packages/upstream/src/backends/mcp/over-http.ts
      text: await wasTurnedAway(error, session)
      becomes: "true"

- guarantee: 39
  rule: an upstream’s number stays whole
  file: test/integration/upstream-wire.test.ts
  test: no number changes on its way to or from an upstream
  edits:
    - source: packages/http/src/exact-json.ts
      text: return largeIntegerIn(text) ?
      becomes: return false ?
