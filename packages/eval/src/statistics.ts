/** A value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** One case's part in a ratio. */
export type Share = [count: number, of: number];

const Z = 1.959964;
const RESAMPLES = 2000;

export function total(shares: Share[]): Share {
  return shares.reduce((sum, [count, of]) => [sum[0] + count, sum[1] + of], [0, 0]);
}

export function ratio(shares: Share[]): number {
  const [count, of] = total(shares);
  return count / of;
}

export function wilson([count, of]: Share): Estimate | null {
  if (of === 0) return null;
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const half = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return { value: count / of, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

/** The percentile interval. The seed is fixed, so the same results always give the same report. */
export function bootstrap<Item>(items: Item[], statistic: (sample: Item[]) => number): Estimate | null {
  const value = statistic(items);
  if (!Number.isFinite(value)) return null;
  let state = 20_240_229;
  const draw = (): Item => {
    state = (state * 48_271) % 2_147_483_647;
    return items[Math.floor((state / 2_147_483_647) * items.length)] as Item;
  };
  const values = Array.from({ length: RESAMPLES }, () => statistic(items.map(draw)))
    .filter(Number.isFinite)
    .toSorted((a, b) => a - b);
  const at = (quantile: number): number => values[Math.round(quantile * (values.length - 1))] ?? value;
  return { value, low: at(0.025), high: at(0.975) };
}

/** The exact two-sided chance of a split this uneven, were each side as likely. */
export function signTest(higher: number, lower: number): number {
  const trials = higher + lower;
  let logChance = -trials * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(higher, lower); k++) {
    tail += Math.exp(logChance);
    logChance += Math.log((trials - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}
