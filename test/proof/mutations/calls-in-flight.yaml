- guarantee: 40
  rule: a call under way is checked again
  file: test/integration/mcp-features.test.ts
  test: a read that is under way ends when access is lost
  edits:
    - source: packages/resource-server/src/flight.ts
      text: await this.recheck(this.admission)
      becomes: this.admission

- guarantee: 40
  rule: nothing is sent on an old check
  file: test/integration/in-flight.test.ts
  test: a result is not sent while access cannot be checked, and the grant lives on
  edits:
    - source: packages/resource-server/src/flight.ts
      text: FRESH_MS = 900
      becomes: FRESH_MS = 90_000

- guarantee: 41
  rule: an account has a share of the calls
  file: test/integration/in-flight.test.ts
  test: one account’s calls wait their turn, over all its grants, and others are served meanwhile
  edits:
    - source: packages/resource-server/src/flights.ts
      text: shares.of(admission.account.id)
      becomes: shares.of(admission.grant.id)

- guarantee: 41
  rule: an answer that has left is let go
  file: test/slow/small-heap.test.ts
  test: an answer that has left is not kept in memory for the rest of its batch
  edits:
    - source: packages/resource-server/src/call.ts
      text: this.#onEnd.length = 0
      becomes: ""

- guarantee: 41
  rule: Postgres connections are bounded
  file: test/slow/postgres.test.ts
  test: a locked table never grows the backends past the stated number
  edits:
    - source: packages/db/src/pool.ts
      text: connections - kept)
      becomes: connections * 10)

- guarantee: 42
  rule: an approval is for its arguments
  file: test/integration/mcp-features.test.ts
  test: a call that needs approval runs once, with those arguments, after its own person has approved
  edits:
    - source: packages/resource-server/src/entered.ts
      text: action.name, args)
      becomes: action.name)

- guarantee: 42
  rule: an approval works once
  file: test/integration/mcp-features.test.ts
  test: a call that needs approval runs once, with those arguments, after its own person has approved
  edits:
    - source: packages/db/src/migrations/006-approvals.ts
      text: uses = 1, subject = null,
      becomes: uses = 1,
