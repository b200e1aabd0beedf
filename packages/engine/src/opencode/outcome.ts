import type { AssistantMessage, Part } from "@opencode-ai/sdk/v2/client";
import { estimateTokens, totalTokens, truncate, type Tokens } from "@opencode-reviewer/core";
import type { TurnEnd } from "../scheduler/runtime.ts";

/** One model call, as OpenCode stores it. */
export interface Step {
  info: AssistantMessage;
  parts: Part[];
}

/** What the guard throws to stop a call. Worded so that OpenCode does not take it for something to retry. */
export const REFUSAL = "Stopped by the reviewer.";

const LONGEST_MESSAGE = 300;

export const NO_FINISH: TurnEnd = {
  kind: "fault",
  message: "the response ended without a finish reason",
  lasting: true,
};

/** The call's tokens, if the provider reported any. */
export function reportedTokens({ info }: Step): Tokens | undefined {
  const { input, output, reasoning, cache } = info.tokens;
  const tokens = {
    inputTokens: input,
    outputTokens: output + reasoning,
    cacheReadTokens: cache.read,
    cacheWriteTokens: cache.write,
  };
  return totalTokens(tokens) === 0 ? undefined : tokens;
}

export function toolOutputTokens(parts: Part[]): number {
  return parts.reduce(
    (sum, part) =>
      sum + (part.type === "tool" && part.state.status === "completed" ? estimateTokens(part.state.output) : 0),
    0,
  );
}

/** Judges a turn by its last step, because an idle session says nothing of success. */
export function turnEndOf({ info, parts }: Step): TurnEnd {
  if (info.error) return errorEnd(info.error);
  const text = parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (info.finish === "length") return { kind: "cut-off", text };
  if (info.finish === "unknown") return NO_FINISH;
  if (info.finish !== "stop" && !callsNoTool({ info, parts }))
    return { kind: "rejected", message: `the model stopped early (${info.finish ?? "no reason"})` };
  return { kind: "answer", text };
}

/** Some servers end a plain answer with the finish reason of a tool call. OpenCode would ask again, without end. */
export function callsNoTool({ info, parts }: Step): boolean {
  return info.finish === "tool-calls" && !parts.some(({ type }) => type === "tool");
}

export function errorEnd(error: NonNullable<AssistantMessage["error"]>): TurnEnd {
  const message = oneLine(typeof error.data.message === "string" ? error.data.message : error.name);
  if (error.name === "MessageAbortedError" || message.includes(REFUSAL)) return { kind: "stopped" };
  if (error.name === "ContextOverflowError") return { kind: "overflow" };
  if (error.name === "MessageOutputLengthError") return { kind: "cut-off" };
  if (error.name !== "APIError") return { kind: "rejected", message };
  const { statusCode, isRetryable } = error.data;
  if (isRetryable) return faultEnd(message);
  const advice = statusCode === 401 || statusCode === 403 ? " Check the provider's API key." : "";
  return { kind: "rejected", message: `${statusCode ? `HTTP ${statusCode}: ` : ""}${message}${advice}` };
}

/** OpenCode retries just what is worth another model: 429, 5xx, overload, resets and stalls. */
export function faultEnd(message: string, retryAfterMs?: number): TurnEnd {
  const lasting =
    /(cannot|unable to) connect|ECONNREFUSED|ENOTFOUND|certificate|does not exist|not found/i.test(message) &&
    !/closed|reset/i.test(message);
  return { kind: "fault", message: oneLine(message), retryAfterMs, lasting };
}

function oneLine(text: string): string {
  return truncate(text.replace(/\s+/g, " ").trim(), LONGEST_MESSAGE);
}
