import type { Model } from "../models/provider.ts";
import { totalTokens, type Usage } from "../models/usage.ts";

/** An amount of budget. Priced models draw on `usd`, the others on `tokens`. */
export interface Spend {
  usd: number;
  tokens: number;
}

export const NO_SPEND: Spend = { usd: 0, tokens: 0 };

export function sumSpend(amounts: readonly Spend[]): Spend {
  return amounts.reduce((sum, { usd, tokens }) => ({ usd: sum.usd + usd, tokens: sum.tokens + tokens }), NO_SPEND);
}

export function fitsWithin(amount: Spend, limit: Spend): boolean {
  return amount.usd <= limit.usd && amount.tokens <= limit.tokens;
}

/** The most that a call can cost: nothing read from the cache, and by default the longest answer. */
export function callCeiling(model: Model, inputTokens: number, outputTokens: number = model.output): Spend {
  if (!model.price) return { usd: 0, tokens: inputTokens + outputTokens };
  const { input, output, cacheWrite = input } = model.price;
  return { usd: (inputTokens * Math.max(input, cacheWrite) + outputTokens * output) / 1_000_000, tokens: 0 };
}

export function spendOf(usage: Usage): Spend {
  return usage.costUsd === null ? { usd: 0, tokens: totalTokens(usage) } : { usd: usage.costUsd, tokens: 0 };
}
