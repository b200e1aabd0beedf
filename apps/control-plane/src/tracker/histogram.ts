import type { Percentiles } from "./stats-types.ts";

// Bucket numbers are stored, so changing either of these takes a migration.
const GROWTH = 1.1;
const ZERO_BUCKET = -10_000;

export interface Bucket {
  bucket: number;
  count: number;
  /** The least and the greatest value in it. */
  low: number;
  high: number;
}

export const bucketOf = (value: number): number =>
  value > 0 ? Math.floor(Math.log(value) / Math.log(GROWTH)) : ZERO_BUCKET;

/** Nearest-rank percentiles: within 10%, and exact for the least and the greatest value of a bucket. */
export function percentiles(buckets: Bucket[]): Percentiles | null {
  if (buckets.length === 0) return null;
  const merged = [...Map.groupBy(buckets, ({ bucket }) => bucket)]
    .sort(([a], [b]) => a - b)
    .map(([, parts]) => ({
      count: parts.reduce((sum, { count }) => sum + count, 0),
      low: Math.min(...parts.map(({ low }) => low)),
      high: Math.max(...parts.map(({ high }) => high)),
    }));
  const total = merged.reduce((sum, { count }) => sum + count, 0);
  const at = (percent: number): number => {
    let rank = Math.ceil((total * percent) / 100);
    for (const { count, low, high } of merged) {
      if (rank === count) return high;
      if (rank < count) return low + ((high - low) * (rank - 1)) / (count - 1);
      rank -= count;
    }
    throw new RangeError(`There is no percentile ${percent}.`);
  };
  return { median: at(50), p90: at(90), p99: at(99) };
}
