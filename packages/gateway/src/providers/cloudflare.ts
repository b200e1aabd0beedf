import type { Env, Provider } from "@opencode-reviewer/core";
import { CATALOG } from "../catalog.ts";
import { failUnset, readCredential, readVariable, requireCredential } from "../variables.ts";
import { createProvider } from "./create-provider.ts";

export const WORKERS_AI = "workers-ai";
export const CLOUDFLARE_VARIABLES = [
  "CLOUDFLARE_ACCOUNT_ID",
  "CLOUDFLARE_GATEWAY_ID",
  "CLOUDFLARE_API_TOKEN",
  "CF_AIG_TOKEN",
];

/** Only the gateway's id switches this on: many pipelines hold an account id and a token just to deploy. */
export function readAiGateway(env: Env): { url: string; headers?: Record<string, string> } | undefined {
  const gatewayId = readVariable(env, "CLOUDFLARE_GATEWAY_ID");
  if (!gatewayId) return undefined;
  const token = readCredential(env, "CF_AIG_TOKEN") ?? readCredential(env, "CLOUDFLARE_API_TOKEN");
  return {
    url: `https://gateway.ai.cloudflare.com/v1/${accountOf(env, "CLOUDFLARE_GATEWAY_ID")}/${encodeURIComponent(gatewayId)}`,
    ...(token && { headers: { "cf-aig-authorization": `Bearer ${token}` } }),
  };
}

/** Workers AI has one address, and requires a header that names the gateway. */
export function workersAiProvider(env: Env): Provider {
  const connection = {
    id: WORKERS_AI,
    baseUrl: `https://api.cloudflare.com/client/v4/accounts/${accountOf(env, "Workers AI")}/ai/v1`,
    apiKey: requireCredential(env, "CLOUDFLARE_API_TOKEN", "Workers AI"),
    headers: { "cf-aig-gateway-id": readCredential(env, "CLOUDFLARE_GATEWAY_ID") ?? "default" },
  };
  return createProvider("openai-compatible", connection, CATALOG[WORKERS_AI].models);
}

function accountOf(env: Env, neededBy: string): string {
  return encodeURIComponent(readVariable(env, "CLOUDFLARE_ACCOUNT_ID") ?? failUnset("CLOUDFLARE_ACCOUNT_ID", neededBy));
}
