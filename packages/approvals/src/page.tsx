import type { Core } from '@roomkey/grants'
import { Card, Facts, Form, Heading, NotDone, Notice, type Page, Time, type Visitor } from '@roomkey/web'
import type { VNode } from 'preact'
import type { Approval } from './read.js'
import { visibleJson } from './visible-json.js'

function Outcome({ decision, uses, expiresAt }: Approval): VNode {
  if (decision === 'deny') return <Notice tone="warn">Denied. The call will not run.</Notice>
  if (uses > 0) return <Notice tone="good">Approved, and used. Another call needs another approval.</Notice>
  return (
    <Notice tone="good">
      Approved. The call can run once, until <Time value={expiresAt} />. Go back to your client, and tell it to go on.
    </Notice>
  )
}

function ApprovalCard({ approval, visitor }: { approval: Approval; visitor: Visitor }): VNode {
  const { client, place, call, decision, expiresAt } = approval
  return (
    <Card>
      {decision && <Outcome {...approval} />}
      <Facts
        of={{
          Client: [client, <small>A client may have chosen its own name.</small>],
          Project: place,
          Tool: <code>{call}</code>,
          Arguments: approval.arguments && <pre>{visibleJson(approval.arguments)}</pre>,
          Expires: !decision && <Time value={expiresAt} />,
        }}
      />
      {!decision && (
        <Form token={visitor.formToken} class="actions">
          <button type="submit" name="decision" value="deny">
            Deny
          </button>
          <button type="submit" name="decision" value="approve" class="primary">
            Approve
          </button>
        </Form>
      )}
    </Card>
  )
}

export function approvalPage(core: Core, approval: Approval, visitor: Visitor): Page {
  const title = approval.decision ? 'Approval of a call' : 'Approve this call?'
  const body = (
    <>
      <Heading title={title} up={{ href: core.url('/connections'), text: 'Connections' }}>
        {!approval.decision && 'It runs only if you approve: once, and with exactly these arguments.'}
      </Heading>
      {visitor.interrupted && !approval.decision && <NotDone what="Not answered" rest="the call still waits" />}
      <ApprovalCard approval={approval} visitor={visitor} />
    </>
  )
  return { title, visitor, body }
}
