export const ROUTING: string[] = [
  `CREATE TABLE routing_versions (
    version INTEGER PRIMARY KEY,
    document TEXT NOT NULL,
    author TEXT NOT NULL,
    note TEXT NOT NULL,
    changes TEXT NOT NULL,
    created_at INTEGER NOT NULL
  )`,
];
