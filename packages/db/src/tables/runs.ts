export type RunTables = object
