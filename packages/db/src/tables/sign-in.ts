export interface SignInTables {
  passwords: { accountId: string; hash: string }
  sessions: { hash: string; accountId: string; accountSince: string | null; expiresAt: Date }
  signInAttempts: { key: string; count: number; expiresAt: Date }
}
