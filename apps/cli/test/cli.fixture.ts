import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRepository, startModelServer } from "@opencode-reviewer/testkit";
import { onTestFinished } from "vitest";

export const BIN = fileURLToPath(new URL("../bin.js", import.meta.url));
export const API_KEY = "house-key-0123456789abcdef";

export const SUM = `export function sum(items: number[]): number {
  let total = 0;
  for (let i = 0; i < items.length; i++) {
    total += items[i];
  }
  return total;
}
`;
export const BROKEN_SUM = SUM.replace("i < items", "i <= items");
export const OFF_BY_ONE = {
  severity: "critical",
  file: "src/sum.ts",
  line: 40,
  title: "Loop reads past the end",
  quote: "for (let i = 0; i <= items.length; i++) {",
  body: "The last pass adds undefined, so every total is NaN.",
  fix: "for (let i = 0; i < items.length; i++) {",
};

export function temporaryFolder() {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "e2e-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A repository on a branch that commits `after` on top of main's `before`. */
export function aBranch(before = { "src/sum.ts": SUM }, after = { "src/sum.ts": BROKEN_SUM }) {
  const repository = createRepository(before);
  onTestFinished(() => repository.remove());
  repository.git("checkout", "-q", "-b", "feature");
  if (Object.keys(after).length > 0) repository.commit(after, "Change things");
  return repository;
}

export async function aModel(script = {}, options = {}) {
  const model = await startModelServer(script, options);
  onTestFinished(() => model.close());
  return model;
}

/** Writes an operator's file with the provider `house`, whose models are `big` and `old`. */
export function aConfig(model, { api = "openai-compatible", context = 200_000, ...settings } = {}) {
  const entry = { context, price: { input: 3, output: 15 } };
  const config = {
    providers: { house: { api, baseUrl: model.url, apiKeyEnv: "HOUSE_KEY", models: { big: entry, old: entry } } },
    models: { top: ["house/big", "house/old"], standard: ["house/big", "house/old"], light: ["house/old"] },
    ...settings,
  };
  const file = join(temporaryFolder(), "reviewer.json");
  writeFileSync(file, JSON.stringify(config));
  return file;
}

/** Starts the built command with an environment of its own. `tmp` is its temporary folder. */
export function startCli(args, { env = {}, cwd } = {}) {
  const tmp = temporaryFolder();
  const child = spawn(process.execPath, [BIN, ...args], {
    cwd,
    env: {
      PATH: process.env.PATH,
      HOME: temporaryFolder(),
      TMPDIR: tmp,
      NODE_COMPILE_CACHE: join(tmpdir(), "e2e-cache"),
      HOUSE_KEY: API_KEY,
      ...env,
    },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  const done = new Promise((resolve) => child.on("close", (code) => resolve({ code, ...output })));
  return { child, tmp, output, done };
}

export const runCli = (args, options) => startCli(args, options).done;

export function reviewArgs(repository, config, ...more) {
  return [
    "review",
    "--cwd",
    repository.dir,
    "--base",
    "main",
    "--format",
    "json",
    ...(config ? ["--config", config] : []),
    ...more,
  ];
}

export function withReport(result) {
  if (!result.stdout.startsWith("{")) throw new Error(`Exit ${result.code} with no report:\n${result.stderr}`);
  return { ...result, report: JSON.parse(result.stdout) };
}

export async function review(repository, config, ...more) {
  return withReport(await runCli(reviewArgs(repository, config, ...more)));
}

export function processTable() {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([pid, parent, , ...command]) => ({ pid: Number(pid), parent: Number(parent), command: command.join(" ") }));
}

export const childrenOf = (child) => processTable().filter(({ parent }) => parent === child.pid);
