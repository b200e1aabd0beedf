import { sql, type RawBuilder } from "kysely";
import type { Database } from "../db/database.ts";
import { percentiles, type Bucket } from "./histogram.ts";
import { onDays, startedOnDays } from "./period.ts";
import type { Dimension, Figures, Filter } from "./stats-types.ts";
import type { Tally } from "./tables.ts";

export const TOP = 20;

type Totals = Tally & { name: string; cached: number; prompt: number };

/** Sums and histograms for each name of a dimension. */
export interface Measures {
  totals: Totals[];
  cost: (Bucket & { name: string })[];
  duration: (Bucket & { name: string })[];
}

export async function rowsOf<Row>(db: Database, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db.query)).rows;
}

export function sumOf<Key extends string>(rows: Record<Key, number>[], key: Key): number {
  return rows.reduce((sum, row) => sum + row[key], 0);
}

export const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

export const knownCost = (rows: Tally[]): number | null =>
  sumOf(rows, "unpriced") < sumOf(rows, "count") ? sumOf(rows, "cost") : null;

/** The figures of one name, or of all together. */
export function figuresOf(measures: Measures, name?: string): Figures {
  const isWanted = (row: { name: string }): boolean => name === undefined || row.name === name;
  const totals = measures.totals.filter(isWanted);
  return {
    count: sumOf(totals, "count"),
    totalCostUsd: knownCost(totals),
    unpriced: sumOf(totals, "unpriced"),
    costUsd: percentiles(measures.cost.filter(isWanted)),
    durationMs: percentiles(measures.duration.filter(isWanted)),
    cacheHitRate: ratio(sumOf(totals, "cached"), sumOf(totals, "prompt")),
  };
}

/** Measures the costliest names: the fleet's from the rollups, a project's from its own rows. */
export async function measure(db: Database, filter: Filter, dimension: Dimension): Promise<Measures> {
  if (filter.project !== undefined) {
    const source = sourceOf([filter.project], filter, dimension);
    const totals = sql<Totals>`
      select ${sql.ref(dimension)} as name, count(*) as count, sum(cost_usd is null) as unpriced,
        total(cost_usd) as cost, total(cache_read_tokens) as cached,
        total(input_tokens + cache_read_tokens + cache_write_tokens) as prompt
      from ${source} group by 1 order by 4 desc, 2 desc, 1 limit ${TOP}`;
    return withHistograms(db, await rowsOf(db, totals), (what) => rawHistogram(source, dimension, what));
  }

  const totals = await rowsOf(
    db,
    sql<Totals>`
      select name, sum(count) as count, sum(unpriced) as unpriced, total(cost) as cost, total(cached) as cached,
        total(prompt) as prompt
      from daily_totals where dimension = ${dimension} and ${onDays(filter)}
      group by name order by 4 desc, 2 desc, 1 limit ${TOP}`,
  );
  const names = totals.map(({ name }) => name);
  // A histogram for each project and day would be as large as the reviews themselves.
  return withHistograms(db, totals, (what) =>
    dimension === "project"
      ? rawHistogram(sourceOf(names, filter, dimension), dimension, what)
      : sql`
          select name, bucket, sum(count) as count, min(low) as low, max(high) as high from daily_buckets
          where dimension = ${dimension} and measure = ${what} and name in (${sql.join(names)}) and ${onDays(filter)}
          group by name, bucket`,
  );
}

type Histogram = RawBuilder<Bucket & { name: string }>;

async function withHistograms(
  db: Database,
  totals: Totals[],
  histogram: (what: "cost" | "duration") => Histogram,
): Promise<Measures> {
  if (totals.length === 0) return { totals, cost: [], duration: [] };
  const [cost, duration] = await Promise.all([rowsOf(db, histogram("cost")), rowsOf(db, histogram("duration"))]);
  return { totals, cost, duration };
}

function sourceOf(projects: string[], filter: Filter, dimension: Dimension): RawBuilder<unknown> {
  return dimension === "agent" || dimension === "model"
    ? sql`review_agents where project in (${sql.join(projects)}) and ${onDays(filter)}`
    : sql`reviews indexed by reviews_by_project
        where project in (${sql.join(projects)}) and ${startedOnDays(filter)} and decision is not null`;
}

function rawHistogram(source: RawBuilder<unknown>, dimension: Dimension, what: "cost" | "duration"): Histogram {
  const value = sql.ref(what === "cost" ? "cost_usd" : "duration_ms");
  return sql`
    select ${sql.ref(dimension)} as name, ${sql.ref(`${what}_bucket`)} as bucket, count(*) as count,
      min(${value}) as low, max(${value}) as high
    from ${source} and ${value} is not null group by 2, 1`;
}
