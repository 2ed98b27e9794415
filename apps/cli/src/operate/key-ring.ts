import { KeyRing, keysSettings } from '@roomkey/authorization-server'
import type { Core } from '@roomkey/grants'
import { parseSettings } from '@roomkey/settings'

export function keyRingOf({ db, now }: Core, settings: unknown): KeyRing {
  return new KeyRing(db, parseSettings(keysSettings, settings), now)
}
