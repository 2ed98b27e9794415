import picomatch from 'picomatch'
import { z } from 'zod'

/** The default denylist. Each is denied as a whole word of a name: `vault_read` and `org:admin`, but not `vaulted`. */
export const DENIED_WORDS: readonly string[] = [
  'chat',
  'chats',
  'settings',
  'builder',
  'admin',
  'administration',
  'list_accounts',
  'account_inventory',
  'knowledge_base',
  'kb',
  'vault',
  'agent_bridge',
  'code_execution',
  'execute_code',
  'run_code',
  'exec',
  'shell',
]
export const DENIED_SCOPES: readonly string[] = ['accounts:*', 'code:exec*']

/** Says whether a name is denied: a tool, `tool.action` or a scope. */
export type Denylist = (name: string) => boolean

/** A name in lower case, as it stands and with its camelCase read as words. */
function spellings(name: string): string[] {
  const words = name.replace(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_')
  return [name, words].map((each) => each.toLowerCase().replaceAll('-', '_'))
}

/** Entries may hold `*`. Letter case, `-` for `_`, and camelCase for snake_case make no difference. */
export function denylist(entries: readonly string[]): Denylist {
  const matches = picomatch(entries.flatMap(spellings), { nonegate: true })
  return (name) => spellings(name).some((each) => matches(each))
}

const hasDeniedWord = denylist([...DENIED_WORDS.map((word) => `{,*_,*:,*.}${word}{,_*,:*,.*}`), ...DENIED_SCOPES])

/** Letting a tool through lets its actions through too, but for those whose own names are denied. */
export function defaultDenylist(except: readonly string[]): Denylist {
  return (name) => {
    const [tool = '', ...action] = name.split('.')
    return !except.includes(name) && hasDeniedWord(except.includes(tool) ? action.join('.') : name)
  }
}

const entries = z.array(z.string().trim().min(1)).default([])

export const toolListsSchema = z
  .strictObject({
    allow: entries.describe('The host’s own tools, prompts and resources to offer, by name or as `tool.action`.'),
    deny: entries.describe('Tools, `tool.action`s, functions and scopes to withhold, built-in ones too. `*` matches.'),
    except: entries.describe('Exact names of tools, `tool.action`s and scopes that the default denylist lets through.'),
  })
  .prefault({})
