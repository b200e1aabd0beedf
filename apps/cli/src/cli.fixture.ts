import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { runCli } from "./run-cli.ts";

export function captured(terminal: { isTTY?: boolean; columns?: number } = {}) {
  const output = { ...terminal, text: "", write: (text: string) => (output.text += text) };
  return output;
}

export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const dir = mkdtempSync(join(tmpdir(), "cli-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
  return dir;
}

export async function cli(argv: string[], cwd: string, variables: Record<string, string> = {}) {
  const [stdout, stderr] = [captured(), captured()];
  const env = { PATH: process.env.PATH, HOME: cwd, ...variables };
  const code = await runCli({ argv, env, cwd, stdout, stderr, signal: new AbortController().signal });
  return { code, stdout: stdout.text, stderr: stderr.text };
}
