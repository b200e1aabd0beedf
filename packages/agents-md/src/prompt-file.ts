import { readFile } from "node:fs/promises";

/** Reads `prompts/<name>.md`. This file and its bundle both lie one folder below the package's root. */
export async function readPrompt(name: string): Promise<string> {
  const text = await readFile(new URL(`../prompts/${name}.md`, import.meta.url), "utf8");
  return text.replaceAll("\r\n", "\n").trim();
}
