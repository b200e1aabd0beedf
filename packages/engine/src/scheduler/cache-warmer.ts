import { estimateTokens, type ModelRef } from "@opencode-reviewer/core";
import { pause } from "./deadlines.ts";

// For a smaller change, the wait costs more than the cache saves.
const WORTH_CACHING_TOKENS = 1_000;
const LONGEST_WAIT_MS = 4_000;

/** A provider caches a prompt once it starts to answer. So of the agents that share a change, one goes ahead. */
export class CacheWarmer {
  readonly #warm = new Map<string, Promise<void>>();

  /** Resolves when the caller may send. Call the result once the model has answered or failed. */
  async wait(model: ModelRef, change: string, signal: AbortSignal): Promise<() => void> {
    if (estimateTokens(change) < WORTH_CACHING_TOKENS) return () => undefined;
    const key = `${model}\n${change}`;
    const ahead = this.#warm.get(key);
    if (ahead) {
      await pause(LONGEST_WAIT_MS, signal, ahead);
      return () => undefined;
    }
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#warm.set(key, promise);
    return resolve;
  }
}
