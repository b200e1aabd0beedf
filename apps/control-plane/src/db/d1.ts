import type { CompiledQuery } from "kysely";
import { databaseOn, type Database } from "./database.ts";

interface D1Statement {
  bind(...values: unknown[]): D1Statement;
  all(): Promise<{ results: unknown[]; meta: { changes: number } }>;
}

/** The part of Cloudflare's D1 binding that is used here. */
export interface D1Binding {
  prepare(sql: string): D1Statement;
  batch(statements: D1Statement[]): Promise<unknown>;
}

export function openD1(binding: D1Binding): Database {
  const bound = ({ sql, parameters }: CompiledQuery): D1Statement => binding.prepare(sql).bind(...parameters);
  return databaseOn({
    async execute(query) {
      const { results, meta } = await bound(query).all();
      return { rows: results, changes: meta.changes };
    },
    async batch(queries) {
      await binding.batch(queries.map(bound));
    },
  });
}
