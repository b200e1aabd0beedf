import { readFile } from "node:fs/promises";

/** This file and its bundle both lie one folder below the package's root. */
export async function readPrompt(name: string): Promise<string> {
  const file = new URL(`../prompts/${name}.md`, import.meta.url);
  return (await readFile(file, "utf8")).replaceAll("\r\n", "\n").trim();
}
