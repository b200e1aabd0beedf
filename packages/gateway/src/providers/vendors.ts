import { ReviewError, type Env, type Provider } from "@opencode-reviewer/core";
import { CATALOG } from "../catalog.ts";
import { failUnset, readCredential, readVariable } from "../variables.ts";
import { readAiGateway } from "./cloudflare.ts";
import { createProvider } from "./create-provider.ts";

/** In the order in which they are preferred. */
export const VENDOR_IDS = ["anthropic", "openai", "google"] as const;
export type VendorId = (typeof VENDOR_IDS)[number];

interface Vendor {
  baseUrl: string;
  keyVariables: [string, ...string[]];
  /** With this, the vendor's own tools are pointed at another server. */
  addressVariable: string;
  /** Below an AI Gateway's address. */
  gatewayRoute: string;
}

export const VENDORS: Record<VendorId, Vendor> = {
  anthropic: {
    baseUrl: "https://api.anthropic.com/v1",
    keyVariables: ["ANTHROPIC_API_KEY"],
    addressVariable: "ANTHROPIC_BASE_URL",
    gatewayRoute: "anthropic/v1",
  },
  openai: {
    baseUrl: "https://api.openai.com/v1",
    keyVariables: ["OPENAI_API_KEY"],
    addressVariable: "OPENAI_BASE_URL",
    gatewayRoute: "openai",
  },
  google: {
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    keyVariables: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY"],
    addressVariable: "GOOGLE_GEMINI_BASE_URL",
    gatewayRoute: "google-ai-studio/v1beta",
  },
};

export interface Credentials {
  env: Env;
  /** By OpenCode's provider id. */
  storedKeys: Record<string, string>;
}

export function keyVariableOf(id: VendorId, env: Env): string | undefined {
  return VENDORS[id].keyVariables.find((name) => readVariable(env, name));
}

export function requireVendorKey(id: VendorId, { env, storedKeys }: Credentials, neededBy: string): string {
  const variable = keyVariableOf(id, env);
  const key = variable ? readCredential(env, variable) : readCredential(storedKeys, id);
  return key ?? failUnset(VENDORS[id].keyVariables[0], neededBy);
}

/** True when the key probably belongs to another server, and the code may not be meant to reach the vendor. */
export function isRedirected(id: VendorId, env: Env): boolean {
  const address = readVariable(env, VENDORS[id].addressVariable);
  return address !== undefined && URL.parse(address)?.origin !== new URL(VENDORS[id].baseUrl).origin;
}

export function vendorProvider(id: VendorId, credentials: Credentials): Provider {
  const vendor = VENDORS[id];
  const apiKey = requireVendorKey(id, credentials, `the provider "${id}"`);
  const aiGateway = readAiGateway(credentials.env);
  if (isRedirected(id, credentials.env)) {
    throw new ReviewError(
      "AMBIGUOUS_PROVIDER",
      `${vendor.addressVariable} names another server, which the built-in provider "${id}" would bypass.`,
      {
        hint: `Declare that server under \`providers\` with \`baseUrl\` and \`apiKeyEnv\`, or unset ${vendor.addressVariable}.`,
      },
    );
  }
  const baseUrl = aiGateway ? `${aiGateway.url}/${vendor.gatewayRoute}` : vendor.baseUrl;
  return createProvider(id, { id, baseUrl, apiKey, headers: aiGateway?.headers }, CATALOG[id].models);
}
