import { MODEL_TIERS, type ReviewPlugin } from "@opencode-reviewer/core";
import { NETWORK_VARIABLES, passNetworkSettings } from "./network.ts";
import { CLOUDFLARE_VARIABLES } from "./providers/cloudflare.ts";
import { CUSTOM_SERVER_VARIABLES } from "./providers/custom-server.ts";
import { VENDORS } from "./providers/vendors.ts";
import { NO_MODEL_HINT, resolveModels, type GatewayOptions } from "./resolve-models.ts";
import type { GatewaySettings } from "./settings.ts";

/** Contributes the providers and each tier's failback chain. */
export function gateway(settings: GatewaySettings = {}, options: GatewayOptions = {}): ReviewPlugin {
  const secretVariables = Object.values(settings.providers ?? {}).flatMap(({ apiKeyEnv, headersEnv = {} }) => [
    ...(apiKeyEnv ? [apiKeyEnv] : []),
    ...Object.values(headersEnv),
  ]);
  return {
    name: "gateway",
    env: [
      ...secretVariables,
      ...Object.values(VENDORS).flatMap(({ keyVariables, addressVariable }) => [...keyVariables, addressVariable]),
      ...CUSTOM_SERVER_VARIABLES,
      ...CLOUDFLARE_VARIABLES,
      ...NETWORK_VARIABLES,
    ],
    configure(context) {
      for (const name of secretVariables) context.addSecret(context.env[name] ?? "");
      passNetworkSettings(context);

      const { providers, chains } = resolveModels(settings, context.env, options);
      if (providers.length === 0) context.setNoModelHint(NO_MODEL_HINT);
      for (const provider of providers) context.addProvider(provider);
      for (const tier of MODEL_TIERS) {
        const chain = chains[tier];
        if (chain) context.setModelChain(tier, chain);
      }
    },
  };
}
