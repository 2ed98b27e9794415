import { unescape as formDecode } from 'node:querystring'
import { digest, sameSecret } from '@roomkey/db'
import { HttpError } from '@roomkey/grants'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Client, FindClient } from './store.js'

const postedSchema = z.object({ client_id: z.string().optional(), client_secret: z.string().optional() })

function invalidClient(description: string): HttpError {
  return new HttpError(401, 'invalid_client', description, { 'www-authenticate': 'Basic realm="clients"' })
}

/** RFC 6749 §2.3.1. A secret is taken from either place, whichever the client registered. */
export async function authenticateClient(request: FastifyRequest, find: FindClient): Promise<Client> {
  const posted = postedSchema.parse(request.body ?? {})
  const basic = /^basic +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1]
  const [basicId, ...basicSecret] = basic
    ? Buffer.from(basic, 'base64')
        .toString()
        .split(':')
        .map((part) => formDecode(part))
    : []
  if (basicId && posted.client_id && basicId !== posted.client_id) throw invalidClient('The request names two clients.')

  const client = await find(basicId || posted.client_id || '')
  if (!client) throw invalidClient('client_id is missing or unknown. Register again.')
  const secret = basicSecret.join(':') || posted.client_secret || ''
  if (client.secretHash && !sameSecret(digest(secret), client.secretHash))
    throw invalidClient('The client secret is wrong.')
  return client
}
