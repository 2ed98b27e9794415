export type EvidenceTables = object
