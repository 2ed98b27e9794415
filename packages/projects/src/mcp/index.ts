import type {} from '@roomkey/resource-server'
import { parseSettings } from '@roomkey/settings'
import fp from 'fastify-plugin'
import type { z } from 'zod'
import { filesSettings, filesTool } from '../files/index.js'
import { accountTools } from './account-tools.js'
import { projectTools } from './project-tools.js'

export const projectsMcpSettings = filesSettings

/** The tools of project and account connections. */
export const projectsMcp = fp<z.input<typeof projectsMcpSettings>>(
  async (app, options) => {
    const settings = parseSettings(projectsMcpSettings, options)
    app.roomkeyTools.provide('projects', [...projectTools, filesTool(settings), ...accountTools(app.roomkey)])
  },
  { name: '@roomkey/projects/mcp', dependencies: ['@roomkey/resource-server'] },
)
