import type { RiskTier } from "../change/change.ts";
import type { Finding } from "../findings/finding.ts";
import type { ModelRef } from "../models/provider.ts";
import type { Usage } from "../models/usage.ts";
import type { Report, ReviewerResult } from "./report.ts";

export type EventDetail =
  | { type: "review.started"; host: string; title: string; project?: string; url?: string; head: string }
  | { type: "review.planned"; tier: RiskTier; files: number; agents: string[] }
  | { type: "agent.started"; agent: string; model: ModelRef }
  /** The model is streaming. At most one a second for each agent. */
  | { type: "agent.output"; agent: string }
  | { type: "agent.tool"; agent: string; tool: string; target: string }
  /** The agent asks again: `to` is the next model, or the same one after a wait or for a repair. */
  | { type: "agent.retry"; agent: string; from: ModelRef; to: ModelRef; reason: string }
  | { type: "model.call"; agent: string; model: ModelRef; usage: Usage; durationMs: number; error?: string }
  /** Sent for the coordinator too. */
  | { type: "agent.finished"; agent: string; result: ReviewerResult; findings: number }
  /** The findings as they are put to the coordinator. Not sent when it has nothing to judge. */
  | { type: "review.judging"; findings: Finding[] }
  | { type: "review.overridden"; by: string; reason: string }
  | { type: "log"; level: "info" | "warn"; source: string; message: string }
  | { type: "review.finished"; report: Report };

/** Secrets are masked before an event reaches a listener. `time` is in milliseconds since the epoch. */
export type ReviewEvent = EventDetail & { reviewId: string; time: number };

/** A review waits a few seconds at its end for promises that listeners returned. A failure is ignored. */
export type ReviewListener = (event: ReviewEvent) => void | Promise<void>;

/** What an agent was sent and what it answered, tool calls aside. It holds source code; secrets are masked. */
export interface Turn {
  type: "agent.turn";
  agent: string;
  model: ModelRef;
  messages: string[];
  /** Absent when the turn failed or was stopped. */
  answer?: string;
}

export type TurnListener = (turn: Turn) => void | Promise<void>;
