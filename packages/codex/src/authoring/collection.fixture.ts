import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { extractIndex } from "../extract/index.ts";
import { readRfcFolder } from "../sources/folder.ts";

export const EXAMPLES = fileURLToPath(new URL("../../../../examples/standards", import.meta.url));

export function aFolder(files: Record<string, string> = {}) {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "authoring-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

export function anRfc(rfc: number, body: string, fields: Record<string, unknown> = {}) {
  const all = { rfc, title: `Standard ${rfc}`, domain: "web", owner: "Platform", status: "enforced", ...fields };
  const lines = Object.entries(all).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `---\n${lines.join("\n")}\n---\n\n${body}\n`;
}

export async function indexOf(dir: string) {
  const { index, problems } = extractIndex(await readRfcFolder(dir));
  expect(problems.filter(({ level }) => level === "error")).toEqual([]);
  return index;
}
