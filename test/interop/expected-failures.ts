const PROMPTS = 'Roomkey offers no prompts.'
const COMPLETION = 'There is nothing to complete without prompts or resource templates.'
const LOGGING = 'Tools report progress, but send no log messages.'
const RESOURCES = 'Resources are plain text, with no templates and no subscriptions.'
const TASKS = 'The optional tasks extension is not offered: a long call is a run, which the client asks after.'
const SCHEMA =
  'The fixture wants keywords at the schema’s root, which Roomkey keeps flat since clients drop such tools.'
const HEADERS = 'No tool mirrors an argument in a header with x-mcp-header.'
const INPUT = 'A tool cannot ask the client for anything: no sampling, elicitation or roots.'

/** For each run: the reason, then the checks that fail for it, as `scenario: check` or the one name that both have. */
export const EXPECTED_FAILURES: Record<string, Record<string, string[]>> = {
  authorization: {},
  '2025-11-25': {
    [PROMPTS]: [
      'prompts-get-embedded-resource',
      'prompts-get-simple',
      'prompts-get-with-args',
      'prompts-get-with-image',
      'prompts-list',
    ],
    [COMPLETION]: ['completion-complete'],
    [LOGGING]: ['logging-set-level', 'tools-call-with-logging'],
    [RESOURCES]: ['resources-read-binary', 'resources-subscribe', 'resources-templates-read', 'resources-unsubscribe'],
    [SCHEMA]: ['json-schema-2020-12: json-schema-2020-12-tool-found'],
    [INPUT]: [
      'elicitation-sep1034-defaults: elicitation-sep1034-general',
      'elicitation-sep1330-enums: elicitation-sep1330-general',
      'tools-call-elicitation',
      'tools-call-sampling',
    ],
  },
  '2026-07-28': {
    [PROMPTS]: [
      'caching: sep-2549-prompts-list-caching-hints',
      'input-required-result-non-tool-request: sep-2322-non-tool-incomplete',
      'prompts-get-embedded-resource',
      'prompts-get-simple',
      'prompts-get-with-args',
      'prompts-get-with-image',
      'prompts-list',
    ],
    [COMPLETION]: ['completion-complete'],
    [LOGGING]: ['server-stateless: sep-2575-server-no-log-without-loglevel'],
    [RESOURCES]: ['resources-read-binary', 'resources-templates-read'],
    [TASKS]: [
      'tasks-capability-negotiation: sep-2663-server-rejects-undeclared-client',
      'tasks-capability-negotiation: sep-2663-tasks-methods-non-declaring',
      'tasks-capability-negotiation: tasks-extension-advertised',
      'tasks-capability-negotiation: tasks-per-request-meta-opt-in',
      'tasks-dispatch-and-envelope: sep-2663-durable-create-strong-consistency',
      'tasks-dispatch-and-envelope: sep-2663-legacy-task-param-ignored',
      'tasks-dispatch-and-envelope: sep-2663-tasks-get-invalid-task-id-32602',
      'tasks-dispatch-and-envelope: tasks-immediate-result-shortcut',
      'tasks-dispatch-and-envelope: tasks-result-type-complete-on-non-task-responses',
      'tasks-dispatch-and-envelope: tasks-server-directed-creation-no-hint',
      'tasks-lifecycle: sep-2663-cancel-ack-empty-result',
      'tasks-lifecycle: sep-2663-result-type-task-on-create',
      'tasks-lifecycle: sep-2663-tasks-get-status-completed',
      'tasks-lifecycle: sep-2663-tasks-get-status-failed',
      'tasks-lifecycle: sep-2663-tasks-get-status-working',
      'tasks-lifecycle: sep-2663-tool-error-uses-completed-status',
      'tasks-lifecycle: tasks-cancel-terminal-idempotent-ack',
      'tasks-lifecycle: tasks-sync-tool-call',
      'tasks-mrtr-composition: sep-2663-mrtr-synchronous-before-task-creation',
      'tasks-mrtr-input: sep-2663-tasks-get-status-input-required',
      'tasks-mrtr-input: tasks-mrtr-partial-fulfillment',
      'tasks-mrtr-input: tasks-mrtr-tasks-update-resumes',
      'tasks-request-headers: sep-2663-routing-headers-accepted-on-tasks-get',
      'tasks-request-headers: sep-2663-server-rejects-mismatched-mcp-name-on-tasks-get',
      'tasks-request-headers: tasks-headers-tolerate-mcp-method-on-tools-call',
      'tasks-request-state-removal: tasks-request-state-removal-setup',
      'tasks-required-task-error: sep-2663-server-returns-missing-capability-when-required',
      'tasks-wire-fields: tasks-no-early-ttl-expiry',
      'tasks-wire-fields: tasks-no-related-task-meta-on-inlined-result',
      'tasks-wire-fields: tasks-wire-field-renames',
    ],
    [SCHEMA]: ['json-schema-2020-12: json-schema-2020-12-tool-found'],
    [HEADERS]: [
      'http-custom-header-server-validation: sep-2243-server-decode-base64',
      'http-custom-header-server-validation: sep-2243-server-no-xmcp-tool',
      'http-custom-header-server-validation: sep-2243-server-reject-invalid-param-chars',
      'http-custom-header-server-validation: sep-2243-server-reject-param-mismatch',
      'http-custom-header-server-validation: sep-2243-server-validate-param-match',
    ],
    [INPUT]: [
      'input-required-result-basic-elicitation: sep-2322-elicitation-incomplete',
      'input-required-result-basic-list-roots: sep-2322-list-roots-incomplete',
      'input-required-result-basic-sampling: sep-2322-sampling-incomplete',
      'input-required-result-capability-check: sep-2322-respect-client-capabilities',
      'input-required-result-multi-round: sep-2322-multi-round-r1',
      'input-required-result-multiple-input-requests: sep-2322-multiple-inputs-incomplete',
      'input-required-result-request-state: sep-2322-request-state-incomplete',
      'input-required-result-result-type: sep-2322-result-type-included',
      'input-required-result-tampered-state: sep-2322-reject-tampered-state',
      'server-stateless: sep-2575-http-server-no-independent-requests-on-stream',
      'server-stateless: sep-2575-missing-capability-http-400',
      'server-stateless: sep-2575-server-rejects-undeclared-capability',
    ],
  },
}
