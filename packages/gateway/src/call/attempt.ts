import {
  costOf,
  estimateTokens,
  messageOf,
  NO_TOKENS,
  NO_USAGE,
  type Model,
  type ModelRequest,
  type Provider,
  type Tokens,
  type Usage,
} from "@opencode-reviewer/core";
import type { LanguageModelUsage } from "ai";
import { loadLanguageModel } from "./adapters.ts";

const INACTIVITY_MS = 180_000;

export interface Failure {
  /** May quote the provider, and so a key. */
  message: string;
  /** Absent when the connection failed, fell silent or broke off. */
  status?: number;
  /** Another model may well answer. */
  transient: boolean;
}

export type Attempt = { usage: Usage } & ({ text: string; complete: boolean } | { failure: Failure });

/** Asks one model once. It streams, so that a long answer is not mistaken for silence. */
export async function attempt(
  { provider, model, name }: { provider: Provider; model: Model; name: string },
  request: ModelRequest,
): Promise<Attempt> {
  const [{ streamText }, languageModel] = await Promise.all([import("ai"), loadLanguageModel(provider, name)]);
  const inactivityMs = provider.inactivityMs ?? INACTIVITY_MS;
  const stop = new AbortController();
  const watchSilence = (): ReturnType<typeof setTimeout> => setTimeout(() => stop.abort(), inactivityMs);
  let timer = watchSilence();
  let text = "";
  let failure: Failure = { message: "the answer ended early", transient: true };
  try {
    const { fullStream } = streamText({
      model: languageModel,
      system: request.system,
      messages: request.messages.map(({ role, text: content }) => ({ role, content })),
      maxOutputTokens: request.maxOutputTokens ?? model.output,
      headers: { "x-review-agent": request.agent },
      // The Responses API keeps prompts unless it is told not to.
      providerOptions: { openai: { store: false } },
      abortSignal: AbortSignal.any([stop.signal, ...(request.signal ? [request.signal] : [])]),
      maxRetries: 0,
      // Errors arrive in the stream too; the default handler would print them, request and all.
      onError: () => {},
    });
    for await (const part of fullStream) {
      clearTimeout(timer);
      timer = watchSilence();
      if (part.type === "text-delta") text += part.text;
      if (part.type === "error") throw part.error;
      if (part.type === "finish" && (part.rawFinishReason !== undefined || part.finishReason === "stop")) {
        const tokens = reportedTokens(part.totalUsage);
        const usage = usageOf(tokens ?? estimatedTokens(request, text), model, !tokens);
        return { text, complete: part.finishReason === "stop", usage };
      }
    }
  } catch (error) {
    failure = failureOf(error);
  } finally {
    clearTimeout(timer);
  }
  if (stop.signal.aborted) failure = { message: `silent for ${inactivityMs / 1000} s`, transient: true };
  stop.abort();
  request.signal?.throwIfAborted();
  // An answer that had begun is billed, though no count arrives.
  return { failure, usage: text ? usageOf(estimatedTokens(request, text), model, true) : { ...NO_USAGE, requests: 1 } };
}

function failureOf(error: unknown): Failure {
  const { statusCode, message, name } = Object(error) as { statusCode?: unknown; message?: unknown; name?: unknown };
  const status = typeof statusCode === "number" && statusCode >= 400 ? statusCode : undefined;
  const ourMistake = typeof name === "string" && /^AI_(InvalidPrompt|InvalidArgument|Unsupported)/.test(name);
  return {
    message: typeof message === "string" ? message : messageOf(error),
    status,
    transient: status === undefined ? !ourMistake : status === 429 || status >= 500,
  };
}

function reportedTokens({ inputTokens, outputTokens = 0, inputTokenDetails }: LanguageModelUsage): Tokens | undefined {
  if (!inputTokens) return undefined;
  const { cacheReadTokens = 0, cacheWriteTokens = 0 } = inputTokenDetails;
  const uncached = Math.max(0, inputTokens - cacheReadTokens - cacheWriteTokens);
  return { inputTokens: uncached, outputTokens, cacheReadTokens, cacheWriteTokens };
}

function estimatedTokens({ system = "", messages }: ModelRequest, answer: string): Tokens {
  const prompt = system + messages.map(({ text }) => text).join("");
  return { ...NO_TOKENS, inputTokens: estimateTokens(prompt), outputTokens: estimateTokens(answer) };
}

function usageOf(tokens: Tokens, model: Model, estimated: boolean): Usage {
  return { requests: 1, ...tokens, costUsd: costOf(tokens, model.price), estimatedRequests: estimated ? 1 : 0 };
}
