import { readFile } from "node:fs/promises";

/** Reads `prompts/<name>.md`. This file and its bundle both lie one folder below the package's root. */
export async function readPrompt(name: string): Promise<string> {
  const text = await readFile(new URL(`../prompts/${name}.md`, import.meta.url), "utf8");
  // A checkout with CRLF must send the same bytes, or it would not share the provider's cache.
  return text.replaceAll("\r\n", "\n").trim();
}
