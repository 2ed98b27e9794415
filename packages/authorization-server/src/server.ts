import type { ConnectionType } from '@roomkey/resource'
import type { Picker } from './authorize/picker.js'
import type { Clients } from './clients/clients.js'
import type { CheckGrantAssertion } from './issuers/assertions.js'
import type { Keys } from './keys/keys.js'

export interface AuthorizationServer {
  readonly clients: Clients
  readonly keys: Keys
  /** Checks what a workload's platform or a tenant's identity provider has signed. */
  readonly checkAssertion: CheckGrantAssertion
  /** What consent asks first, for the types of connection whose URL does not name their target. */
  readonly pickers: Map<ConnectionType, Picker>
}
