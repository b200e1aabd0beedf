// These run the built command, with --plan so that OpenCode does not start.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createRepository } from "@opencode-reviewer/testkit";
import { expect, it, onTestFinished } from "vitest";
import { folderWith } from "./cli.fixture.ts";

const BIN = fileURLToPath(new URL("../bin.js", import.meta.url));
const WAITS = `() => new Promise(() => { setInterval(() => {}, 1000); console.log("waiting"); })`;

function planWith(factory: string, nodeArguments: string[] = []) {
  const repository = createRepository({ "a.js": "one();\n" });
  onTestFinished(() => repository.remove());
  const cwd = folderWith({ "ops.yml": "plugins: [./p.mjs]", "p.mjs": `export default ${factory};` });
  const argv = [BIN, "review", "--plan", "--format=json", "--config=ops.yml", "--cwd", repository.dir];
  const child = spawn(process.execPath, [...nodeArguments, ...argv], { cwd, env: { PATH: process.env.PATH } });
  onTestFinished(() => void child.kill());
  return { child, exited: once(child, "exit").then(([code]) => code) };
}

it("prints a large result whole, and ends despite a plugin's timer and chatter", async () => {
  const { child, exited } = planWith(`() => ({ name: "p", configure({ log }) {
    setInterval(() => {}, 1000); console.log("chatter"); log.warn("word ".repeat(200_000)); } })`);
  const [stdout] = await Promise.all([text(child.stdout), text(child.stderr)]);
  expect(JSON.parse(stdout).notices.join("")).toHaveLength(1_000_000);
  expect(await exited).toBe(0);
});

it("stays quiet when the reader has left", async () => {
  const { child, exited } = planWith(`() => ({ name: "p" })`);
  child.stdout.destroy();
  expect([await text(child.stderr), await exited]).toEqual(["", 0]);
});

it.each([`() => process.exit(0)`, `() => new Promise(() => setTimeout(() => { throw new Error("late"); }))`])(
  "exits 2 when a plugin does %s",
  async (factory) => {
    const { child, exited } = planWith(factory);
    expect([await text(child.stderr), await exited]).toEqual([expect.stringMatching(/^error: /), 2]);
  },
);

it.each([
  ["SIGHUP", 129],
  ["SIGINT", 130],
  ["SIGTERM", 143],
] as const)("on %s exits %i", async (signal, code) => {
  const { child, exited } = planWith(WAITS);
  await once(child.stderr, "data");
  child.kill(signal);
  expect(await exited).toBe(code);
});

it("on an old Node runs the packaged one, which ends when its parent is killed", async () => {
  const oldNode = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.0.0" })`;
  const { child } = planWith(WAITS, ["--import", oldNode]);
  await once(child.stderr, "data");
  const rest = text(child.stderr);
  child.kill("SIGKILL");
  // The pipe closes only when the second process has ended too.
  expect(await rest).toBe("Interrupted.\n");
});
