import {
  findModel,
  MODEL_TIERS,
  ReviewError,
  Secrets,
  splitModelRef,
  sumUsage,
  type ModelCall,
  type ModelRef,
  type Provider,
  type Usage,
} from "@opencode-reviewer/core";
import { ID_TOKEN_VARIABLE, isProxied } from "../model-proxy.ts";
import { NO_MODEL_HINT, unknownModel, type ResolvedModels } from "../resolve-models.ts";
import { attempt, type Failure } from "./attempt.ts";

const LONGEST_MESSAGE = 300;

/** Tries a tier's models in order. Only a rate limit, a server error or a failed connection moves on to the next. */
export function createModelCall({ providers, chains }: Pick<ResolvedModels, "providers" | "chains">): ModelCall {
  return async (request) => {
    const tier = MODEL_TIERS.find((candidate) => candidate === request.model);
    const chain = tier ? (chains[tier] ?? []) : [request.model];
    if (chain.length === 0) throw new ReviewError("NO_MODEL", "No model is set.", { hint: NO_MODEL_HINT });

    const usages: Usage[] = [];
    const failures: (Failure & { ref: ModelRef; proxied: boolean })[] = [];
    for (const ref of chain) {
      request.signal?.throwIfAborted();
      const found = findModel(providers, ref);
      if (!found) throw unknownModel(ref, providers);
      const outcome = await attempt({ ...found, name: splitModelRef(ref).model }, request);
      usages.push(outcome.usage);
      if ("text" in outcome) return { ...outcome, model: ref, usage: sumUsage(usages) };
      failures.push({ ...outcome.failure, ref, proxied: isProxied(found.provider) });
      if (!outcome.failure.transient) break;
    }

    // The SDK's error is not kept as the cause, since it holds the request and the provider's raw reply.
    const secrets = secretsOf(providers);
    const reasons = failures.map(({ ref, status, message }) => {
      const line = secrets
        .redact(message)
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim()
        .slice(0, LONGEST_MESSAGE);
      return `${ref}: ${status ? `HTTP ${status}, ` : ""}${line}`;
    });
    throw new ReviewError("MODEL_FAILED", `No model answered (${reasons.join("; ")}).`, {
      hint: hintFor(failures.at(-1)),
    });
  };
}

function secretsOf(providers: readonly Provider[]): Secrets {
  const secrets = new Secrets();
  for (const { apiKey = "", headers = {} } of providers) {
    for (const value of [apiKey, ...Object.values(headers)]) secrets.add(value.replace(/^(Bearer|Basic) /i, ""));
  }
  return secrets;
}

function hintFor({ status, proxied }: { status?: number; proxied?: boolean } = {}): string {
  if (status === undefined) return "Check the provider's address, and that the server is running and reachable.";
  if (status === 401 || status === 403) {
    return proxied
      ? `Check ${ID_TOKEN_VARIABLE} against the issuers in the proxy's REVIEWER_PROXY, and the key that the proxy holds.`
      : "Check the API key, and that it may use this model.";
  }
  if (status === 404) return "Check the model's name and the provider's address, which usually ends in /v1.";
  if (status === 429) return "Check the account's rate limit and credit, or try again later.";
  if (status >= 500) return "Try again later, or add another model to the chain.";
  return "Check the model's name and its `context` and `output` limits.";
}
