import { sameSecret } from '@roomkey/db'
import type { HttpError } from '@roomkey/http'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { formOf, linkHere, queryOf } from '../forms.js'
import { displayText } from '../text.js'
import type { Interrupted, Refused } from '../visitor.js'
import type { BrowserState } from './browser.js'

const KEPT = 'kept'
const INTERRUPTED = 'interrupted'
const REFUSED = 'refused'
/** These travel among a form's own fields. */
const [ROUTE, STATUS, MESSAGE] = [':route', ':status', ':message']
/** An address ends up in history and logs, and a private key may be pasted where a public one is asked for. */
const NEVER_KEPT = /csrf|key|secret|password|token/i
/** Characters. The rest of the address, and a sign-in's around it, must still fit what proxies take. */
const LONGEST_FORM = 5000

/** A form's fields travel in the address of its page, through a sign-in if need be, and nothing is stored. */
export interface KeptForms {
  /** This page's address, with the fields. */
  address(request: FastifyRequest, reply: FastifyReply, fields: URLSearchParams): string
  /** Empty unless this browser posted them to this page, so that no link can tick a box. */
  read(request: FastifyRequest, reply: FastifyReply): URLSearchParams
  /** The address of `page`, which tells it that this request's form was not acted on. */
  interrupt(request: FastifyRequest, reply: FastifyReply, page: URL): string
  /** Nothing unless this browser posted it, so that no link can make a page say so. */
  interrupted(request: FastifyRequest, reply: FastifyReply): Interrupted | undefined
  /** The address of `page`, which tells it why this account's form was refused. */
  refuse(request: FastifyRequest, reply: FastifyReply, accountId: string, page: URL, error: HttpError): string
  /** Nothing unless this browser posted it, as this account and for this page. */
  refused(request: FastifyRequest, reply: FastifyReply, accountId: string): Refused | undefined
}

/** What does not fit is cut from the longest list of boxes, which leaves those unticked. */
function encode(fields: URLSearchParams): string {
  const lists = [...new Set(fields.keys())]
    .filter((name) => !NEVER_KEPT.test(name))
    .slice(0, 50)
    .map((name) => fields.getAll(name).map((value) => String(new URLSearchParams({ [name]: value }))))
  let text = ''
  for (const field of lists.sort((one, other) => one.length - other.length).flat()) {
    if (text.length + field.length < LONGEST_FORM) text += `&${field}`
  }
  return Buffer.from(text).toString('base64url')
}

const ownFields = (request: FastifyRequest): [string, string][] =>
  [...formOf(request)].filter(([name]) => !name.startsWith(':'))

export function keptForms(browser: BrowserState): KeptForms {
  function seal(request: FastifyRequest, reply: FastifyReply, purpose: string, fields: URLSearchParams): string {
    const encoded = encode(fields)
    return `${encoded}.${browser.stamper(request, reply)(KEPT, purpose, encoded)}`
  }
  function unseal(request: FastifyRequest, reply: FastifyReply, purpose: string, parameter: string): URLSearchParams {
    const [encoded = '', signed] = queryOf(request).get(parameter)?.split('.') ?? []
    const isOwn = signed && sameSecret(signed, browser.stamper(request, reply)(KEPT, purpose, encoded))
    return new URLSearchParams(isOwn ? Buffer.from(encoded, 'base64url').toString() : '')
  }
  const thisPage = (request: FastifyRequest): string => linkHere(request, { [KEPT]: undefined })
  const refusalAt = (page: URL, accountId: string): string => `${REFUSED} ${page.pathname} ${accountId}`

  return {
    address: (request, reply, fields) => linkHere(request, { [KEPT]: seal(request, reply, thisPage(request), fields) }),
    read: (request, reply) => unseal(request, reply, thisPage(request), KEPT),

    interrupt(request, reply, page) {
      const route = request.url.split('?', 1)[0]?.slice(request.server.roomkey.settings.prefix.length) ?? ''
      const fields = new URLSearchParams([[ROUTE, route], ...ownFields(request)])
      page.searchParams.set(INTERRUPTED, seal(request, reply, INTERRUPTED, fields))
      return page.href
    },

    interrupted(request, reply) {
      const form = unseal(request, reply, INTERRUPTED, INTERRUPTED)
      const route = form.get(ROUTE)
      return route === null ? undefined : { route, form }
    },

    refuse(request, reply, accountId, page, { statusCode, message }) {
      const why = Object.entries({ [STATUS]: String(statusCode), [MESSAGE]: displayText(message, 400) })
      const fields = new URLSearchParams([...why, ...ownFields(request)])
      page.searchParams.set(REFUSED, seal(request, reply, refusalAt(page, accountId), fields))
      return page.href
    },

    refused(request, reply, accountId) {
      if (!queryOf(request).has(REFUSED)) return undefined
      const form = unseal(request, reply, refusalAt(new URL(linkHere(request)), accountId), REFUSED)
      const message = form.get(MESSAGE)
      return message === null ? undefined : { status: Number(form.get(STATUS)), message, form }
    },
  }
}
