import type { FastifyInstance } from 'fastify'

export function projectPages(_app: FastifyInstance): void {}
