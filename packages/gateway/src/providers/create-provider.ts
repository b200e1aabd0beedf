import type { Model, Provider } from "@opencode-reviewer/core";
import type { Api, ModelSettings } from "../settings.ts";

const OUTPUT_TOKENS = 8_000;
const REASONING_OUTPUT_TOKENS = 16_000;
const NO_KEY = "none";

type Connection = Pick<Provider, "id" | "apiKey" | "headers" | "inactivityMs"> & { baseUrl: string };

export function createProvider(api: Api, connection: Connection, models: Record<string, ModelSettings>): Provider {
  return {
    ...connection,
    adapter: `@ai-sdk/${api}`,
    // Given no key, a vendor's adapter takes the vendor's from the environment, or refuses to start.
    apiKey: connection.apiKey ?? (api === "openai-compatible" ? undefined : NO_KEY),
    cacheMarks: api === "anthropic",
    models: Object.fromEntries(Object.entries(models).map(([name, model]) => [name, createModel(model)])),
  };
}

function createModel({ context, output, reasoning, price }: ModelSettings): Model {
  return {
    context,
    output: output ?? Math.min(reasoning ? REASONING_OUTPUT_TOKENS : OUTPUT_TOKENS, Math.floor(context / 4)),
    ...(price && { price }),
    ...(reasoning && { opencode: { reasoning } }),
  };
}
