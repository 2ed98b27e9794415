import type { CoreSettings } from '@roomkey/grants'
import { Form, Heading, type Page, PageError } from '@roomkey/web'
import type { VNode } from 'preact'
import type { Consent } from '../consent.js'
import type { Obstacle } from '../offer.js'
import type { Asker, ReturnAddress } from '../request.js'
import { clientName, destinationOf, SignedInAs } from './parties.js'
import { nounOf } from './subject.js'

function explain(obstacle: Obstacle, noun: string, setup: boolean): { status: number; title: string; advice: string } {
  switch (obstacle) {
    case 'project_incomplete':
      return {
        status: 409,
        title: `This ${noun} needs a repair first`,
        advice: `Its record lacks its creation time or its creator, so a connection could not tell it from a later ${noun} with the same id. An administrator of this product can repair the record. Then connect again.`,
      }
    case 'role_too_low':
      return {
        status: 403,
        title: 'Your role does not allow this',
        advice: setup
          ? 'Setup creates integrations, which a viewer cannot. Ask an owner to make you a member, or switch account.'
          : `All that the client asked for needs more than you may do in this ${noun}. Ask an owner for more access, or switch account.`,
      }
    case 'client_not_allowed':
      return {
        status: 403,
        title: 'Your organization does not allow this client',
        advice: `The organization that owns this ${noun} lets only some clients connect, and this is not one of them. Use a client that it allows, or ask its administrator.`,
      }
    case 'tenant_reads_only':
      return {
        status: 403,
        title: 'Your organization allows only reading',
        advice: `The organization that owns this ${noun} lets no client change or run anything, and the client asked for nothing else. Connect with the View URL, or ask its administrator.`,
      }
    case 'not_offered':
      return {
        status: 403,
        title: 'There is nothing to connect to',
        advice: `This product offers nothing of what the client asked for in this ${noun}, whatever your role. Check the URL, or tell an administrator of this product.`,
      }
    // The same for what does not exist as for what this person may not reach.
    default:
      return {
        status: 404,
        title: 'You cannot connect to this',
        advice:
          'It does not exist, or this account has no access to it. Check the URL, ask an owner to share it with you, or switch account.',
      }
  }
}

export function refusalPage(settings: CoreSettings, { request, visitor, here }: Consent, obstacle: Obstacle): Page {
  const { resource } = request
  const { status, title, advice } = explain(obstacle, nounOf(resource, settings), resource.type === 'setup')
  return {
    status,
    title,
    body: (
      <>
        <Heading title={title}>{advice}</Heading>
        <Form token={visitor.formToken}>
          <button type="submit" name="decision" value="deny">
            Return to {destinationOf(request)}
          </button>
        </Form>
        <SignedInAs visitor={visitor} here={here} />
      </>
    ),
  }
}

/** Ends an error page's advice. */
export function returnLink(asker: ReturnAddress, back: string): VNode {
  return (
    <small>
      <a href={back}>Return to {destinationOf(asker)}</a>
    </small>
  )
}

export function badRequestPage(asker: Asker, problem: string, back: string): PageError {
  const advice = `${problem} Check the URL that you gave your AI client, or update the client. `
  return new PageError(400, 'The client’s request cannot be used', [advice, returnLink(asker, back)])
}

/** The sign-in's pages lead here. Nobody is signed in, so the person first sees where the client's redirect goes. */
export function cancelPage(asker: Asker, back: string): Page {
  const title = 'Go back without connecting?'
  return {
    title,
    body: (
      <>
        <Heading title={title}>{clientName(asker)} will be told that you did not approve.</Heading>
        <a class="button" href={back}>
          Return to {destinationOf(asker)}
        </a>
      </>
    ),
  }
}
