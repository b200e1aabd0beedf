import {
  callCeiling,
  costOf,
  estimateTokens,
  NO_SPEND,
  NO_TOKENS,
  NO_USAGE,
  spendOf,
  sumUsage,
  totalTokens,
  type Model,
  type ModelRef,
  type Usage,
} from "@opencode-reviewer/core";
import type { Reservation } from "./budget.ts";
import type { Job, Scheduler } from "./job.ts";
import type { CallEnd } from "./runtime.ts";

/** Keeps one job's account: reserves each call, and books what it cost. */
export class Meter {
  usage: Usage = NO_USAGE;
  /** The size of the conversation, which is the next call's input. */
  contextTokens = 0;
  readonly #scheduler: Scheduler;
  readonly #job: Pick<Job<unknown>, "agentId" | "keepFree">;
  #call: { ref: ModelRef; model: Model; reservation: Reservation; startedAt: number } | undefined;

  constructor(scheduler: Scheduler, job: Pick<Job<unknown>, "agentId" | "keepFree">) {
    this.#scheduler = scheduler;
    this.#job = job;
  }

  startConversation(): void {
    this.contextTokens = this.#scheduler.systemTokens;
  }

  addMessages(messages: readonly string[]): void {
    for (const message of messages) this.contextTokens += estimateTokens(message);
  }

  async reserve(ref: ModelRef, model: Model, signal: AbortSignal): Promise<boolean> {
    if (this.contextTokens > model.context / 2) {
      this.#scheduler.log.warn(`A prompt of ${this.#job.agentId} fills more than half the context of ${ref}.`);
    }
    const ceiling = callCeiling(model, this.contextTokens);
    const reservation = await this.#scheduler.budget.reserve(ceiling, this.#job.keepFree, signal);
    if (reservation) this.#call = { ref, model, reservation, startedAt: Date.now() };
    return reservation !== undefined;
  }

  withdraw(): void {
    this.#call?.reservation.settle(NO_SPEND);
    this.#call = undefined;
  }

  settle(end: CallEnd): void {
    if (!this.#call) return;
    const { ref, model, reservation, startedAt } = this.#call;
    this.#call = undefined;

    const isEstimate = !end.tokens && end.billable;
    const estimate = isEstimate && {
      inputTokens: this.contextTokens,
      outputTokens: Math.min(end.outputTokens, model.output),
    };
    const tokens = end.tokens ?? { ...NO_TOKENS, ...estimate };
    const usage = {
      requests: 1,
      ...tokens,
      costUsd: costOf(tokens, model.price),
      estimatedRequests: Number(isEstimate),
    };
    reservation.settle(spendOf(usage));
    this.usage = sumUsage([this.usage, usage]);
    this.contextTokens = (totalTokens(tokens) || this.contextTokens) + end.toolOutputTokens;

    const error = end.tokens ? undefined : end.error;
    const durationMs = Date.now() - startedAt;
    this.#scheduler.emit({ type: "model.call", agent: this.#job.agentId, model: ref, usage, durationMs, error });
  }
}
