export interface SignInTables {
  passwords: { accountId: string; hash: string }
  sessions: { hash: string; accountId: string; accountSince: string | null; method: string; expiresAt: Date }
  identities: { accountId: string; issuer: string; subject: string }
  signInTrips: { hash: string; browserHash: string; next: string; expiresAt: Date }
  signInConfirmations: { sessionHash: string; pageHash: string; shown: boolean; expiresAt: Date }
  signInAttempts: { key: string; count: number; expiresAt: Date }
}
