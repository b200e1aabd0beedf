import { fitsWithin, NO_SPEND, sumSpend, untilAborted, type Spend } from "@opencode-reviewer/core";

export interface Reservation {
  /** Replaces the reservation with what the call really cost. */
  settle(actual: Spend): void;
}

/** Holds the most that each call in flight can cost, so that concurrent agents cannot overshoot together. */
export class Budget {
  readonly #limit: Spend;
  readonly #held = new Set<Spend>();
  #spent = NO_SPEND;
  #settled = Promise.withResolvers<void>();

  constructor(limit: Spend) {
    this.#limit = limit;
  }

  /**
   * Waits until `amount` fits beside the calls in flight. Undefined if it never can, or if the signal fired.
   * `keepFree` must remain unspent afterwards.
   */
  async reserve(amount: Spend, keepFree: Spend, signal: AbortSignal): Promise<Reservation | undefined> {
    // A call that draws on dollars is not stopped by the token ceiling, nor the other way round.
    const limit = {
      usd: amount.usd > 0 ? this.#limit.usd : Infinity,
      tokens: amount.tokens > 0 ? this.#limit.tokens : Infinity,
    };
    const fitsBeside = (held: Iterable<Spend>): boolean =>
      fitsWithin(sumSpend([this.#spent, keepFree, amount, ...held]), limit);
    while (!signal.aborted && fitsBeside([])) {
      if (fitsBeside(this.#held)) return this.#hold({ ...amount });
      await untilAborted(this.#settled.promise, signal).catch(() => undefined);
    }
    return undefined;
  }

  #hold(amount: Spend): Reservation {
    this.#held.add(amount);
    return {
      settle: (actual) => {
        this.#held.delete(amount);
        this.#spent = sumSpend([this.#spent, actual]);
        this.#settled.resolve();
        this.#settled = Promise.withResolvers();
      },
    };
  }
}
