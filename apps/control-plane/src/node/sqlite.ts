import type { SQLInputValue } from "node:sqlite";
import type { CompiledQuery } from "kysely";
import { databaseOn, type Database } from "../db/database.ts";

export function openSqlite(path: string): Database & { close(): void } {
  // Not imported, so that only `serve` draws the warning that Node 22 gives for this module.
  const sqlite = new (process.getBuiltinModule("node:sqlite").DatabaseSync)(path);
  // FULL makes an acknowledged write survive a power cut, not only a killed process.
  sqlite.exec("PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");

  const execute = ({ sql, parameters }: CompiledQuery): { rows: unknown[]; changes: number } => {
    const statement = sqlite.prepare(sql);
    const values = parameters as SQLInputValue[];
    if (statement.columns().length === 0) return { rows: [], changes: Number(statement.run(...values).changes) };
    const rows = statement.all(...values).map((row) => ({ ...row }));
    return { rows, changes: rows.length };
  };
  const database = databaseOn({
    execute: async (query) => execute(query),
    async batch(queries) {
      sqlite.exec("BEGIN IMMEDIATE");
      try {
        for (const query of queries) execute(query);
        sqlite.exec("COMMIT");
      } finally {
        if (sqlite.isTransaction) sqlite.exec("ROLLBACK");
      }
    },
  });
  return { ...database, close: () => sqlite.close() };
}
