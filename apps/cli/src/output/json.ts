import { harmless } from "../terminal/harmless.ts";

/** JSON that is safe to print on a terminal, and parses back to the same data. */
export function renderJson(data: unknown): string {
  return `${harmless(JSON.stringify(data, null, 2))}\n`;
}
