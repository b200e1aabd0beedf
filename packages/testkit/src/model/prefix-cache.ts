import { createHash } from "node:crypto";
import type { Tokens } from "@opencode-reviewer/core";
import { countTokens, promptBlocks, type PromptBlock } from "./prompt.ts";
import type { ScriptedRequest } from "./script.ts";

// Providers cache no shorter prompt. OpenAI matches in steps of 128 tokens; Anthropic looks 20 blocks back from a mark.
const SHORTEST_PREFIX_TOKENS = 1024;
const STEP_CHARACTERS = 512;
const LOOKBACK_BLOCKS = 20;

export interface CacheLookup {
  tokens: Omit<Tokens, "outputTokens">;
  /** Makes the request's prefixes readable by later requests. */
  publish(): void;
}

/** A provider's prompt cache, by model. Entries do not expire. */
export class PrefixCache {
  readonly #readable = new Set<string>();

  lookUp({ protocol, model, body }: ScriptedRequest): CacheLookup {
    const blocks = protocol === "openai" ? promptBlocks(body).flatMap(inSteps) : promptBlocks(body);
    const hash = createHash("sha256").update(`${protocol}\0${model}`);
    let total = 0;
    const prefixes = blocks
      .map(({ role, text, marked }) => {
        total += countTokens(text);
        return { key: hash.update(`\0${role}\0${text}`).copy().digest("base64"), tokens: total, marked };
      })
      .filter(({ tokens }) => tokens >= SHORTEST_PREFIX_TOKENS);

    const written = prefixes.filter(({ marked }) => marked);
    const hit = prefixes.findLast(
      ({ key }, index) =>
        this.#readable.has(key) && prefixes.slice(index, index + LOOKBACK_BLOCKS).some(({ marked }) => marked),
    );
    const cacheReadTokens = hit?.tokens ?? 0;
    // OpenAI neither reports nor charges for writes.
    const cacheWriteTokens = protocol === "anthropic" ? (written.at(-1)?.tokens ?? 0) - cacheReadTokens : 0;
    return {
      tokens: { inputTokens: total - cacheReadTokens - cacheWriteTokens, cacheReadTokens, cacheWriteTokens },
      publish: () => written.forEach(({ key }) => this.#readable.add(key)),
    };
  }
}

/** Caching without marks behaves as if every step had one. */
function inSteps({ role, text }: PromptBlock): PromptBlock[] {
  return Array.from({ length: Math.ceil(text.length / STEP_CHARACTERS) }, (_, step) => ({
    role,
    text: text.slice(step * STEP_CHARACTERS, (step + 1) * STEP_CHARACTERS),
    marked: true,
  }));
}
