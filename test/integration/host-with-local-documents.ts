// A host's own entry for apps/auth, which fetches metadata documents from this machine and from nowhere else.
import { startAuth } from '@roomkey/auth'

await startAuth({ documentAddressRule: (address) => address === '127.0.0.1' })
