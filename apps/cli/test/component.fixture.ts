import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { startFakeGitlab } from "@opencode-reviewer/testkit/gitlab";
import { onTestFinished } from "vitest";
import { BROKEN_SUM, SUM } from "./cli.fixture.ts";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** A merge request that breaks `sum`. `target` and `change` hold further files. */
export async function aBrokenSum({ target = {}, change = {} } = {}) {
  const gitlab = await startFakeGitlab({ files: { "src/sum.ts": SUM, ...target } });
  onTestFinished(() => gitlab.close());
  return { gitlab, mergeRequest: gitlab.openMergeRequest({ files: { "src/sum.ts": BROKEN_SUM, ...change } }) };
}

/** Runs a program without blocking the fake servers, which live in this process. */
export function execute(command, args, options) {
  const child = spawn(command, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  return new Promise((resolve, reject) => child.on("error", reject).on("close", (code) => resolve({ code, output })));
}
