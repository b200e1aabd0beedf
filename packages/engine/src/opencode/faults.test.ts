import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { NO_SPEND, Registry, Secrets, Settings } from "@opencode-reviewer/core";
import { startModelServer } from "@opencode-reviewer/testkit";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createGit } from "../git/git.ts";
import { createScheduler } from "../scheduler/create-scheduler.ts";
import { runJob } from "../scheduler/run-job.ts";
import { createScratch } from "../workspace/scratch.ts";
import { Workspace } from "../workspace/workspace.ts";
import { OpenCodeRuntime } from "./opencode-runtime.ts";

// What the real OpenCode does on each fault, on both wire protocols. One server runs them all.

const ADAPTERS = { openai: "@ai-sdk/openai-compatible", anthropic: "@ai-sdk/anthropic" };
const READ = { tool: "read", args: { filePath: "a.txt" } };
const quiet = { info() {}, warn() {} };
const scripts = new Map();
let model, scratch, runtime, providers;

beforeAll(async () => {
  model = await startModelServer((request) => scripts.get(/case-\d+/.exec(request.text)[0])(request));
  scratch = await createScratch();
  const entry = { context: 100_000, output: 1_000, price: { input: 3, output: 15 } };
  providers = Object.entries(ADAPTERS).flatMap(([id, adapter]) => {
    const provider = {
      id,
      adapter,
      baseUrl: model.url,
      apiKey: "key",
      cacheMarks: id === "anthropic",
      models: { first: entry, next: entry },
    };
    return [
      { ...provider, id: `house-${id}` },
      { ...provider, id: `impatient-${id}`, inactivityMs: 2_000 },
      { ...provider, id: `closed-${id}`, baseUrl: "http://127.0.0.1:9/v1" },
      { ...provider, id: `keyless-${id}`, apiKey: undefined },
    ];
  });
  const writeHeadTree = (dir) =>
    mkdir(dir, { recursive: true }).then(() => writeFile(join(dir, "a.txt"), "FILE-CONTENT"));
  runtime = new OpenCodeRuntime({
    assembly: { ...new Registry().assembly, providers, agents: [{ id: "agent" }], sharedRules: "Rules." },
    workspace: new Workspace({
      scratchDir: scratch.dir,
      secrets: new Secrets(),
      writeHeadTree,
      contextFiles: () => [],
    }),
    scratchDir: scratch.dir,
    git: createGit(process.env, new AbortController().signal),
    env: {},
    inactivityMs: 60_000,
    log: quiet,
    onConfig() {},
  });
  await runtime.version();
});

afterAll(async () => {
  await runtime.close();
  await Promise.all([model.close(), scratch.remove()]);
});

/** `replies` are the first model's, one a request, the last repeating. The next model always answers. */
async function run(chain, replies, { settings = {}, agentId = "agent" } = {}) {
  const name = `case-${scripts.size}`;
  const requests = [];
  scripts.set(name, (request) => {
    requests.push(request);
    return request.model === "next" ? "done" : replies[Math.min(requests.length, replies.length) - 1];
  });
  const parsed = Settings.parse(settings);
  const given = {
    runtime,
    providers,
    systemTokens: 1_000,
    emit() {},
    log: quiet,
    signal: new AbortController().signal,
  };
  const scheduler = createScheduler(given, { settings: parsed, budget: parsed.budget, startedAt: Date.now() });
  const result = await runJob(scheduler, {
    agentId,
    chain: async () => chain,
    change: name,
    role: "Role.",
    timeoutMs: parsed.timeouts.reviewer,
    endAt: scheduler.deadlines.specialistsEnd,
    keepFree: NO_SPEND,
    read: async (text) => (text === "done" ? { value: text } : { problem: "Not done.", repair: "Say done." }),
  });
  return { ...result, requests, asked: requests.map((request) => request.model) };
}

describe.concurrent.each(Object.keys(ADAPTERS))("on the %s protocol", (protocol) => {
  const [first, next] = [`house-${protocol}/first`, `house-${protocol}/next`];
  const chain = [first, next];

  it.each([
    { status: 429 },
    { status: 429, message: "insufficient_quota" },
    { status: 429, retryAfter: 0 },
    { status: 429, retryAfter: 3600 },
    { status: 500 },
    { status: 503 },
    { status: 529 },
    { fault: "reset" },
    { fault: "overloaded" },
    { fault: "no-finish" },
    { fault: "empty-body" },
    { fault: "html" },
  ])("fails back at once on %j", async (reply) => {
    expect(await run(chain, [reply])).toMatchObject({
      status: "completed",
      model: next,
      asked: ["first", "next"],
      usage: { requests: 2 },
    });
  });

  it.each(["stall", "no-headers"])(
    "fails back on %s after the provider's inactivity limit, at an estimated cost",
    async (fault) => {
      const result = await run([`impatient-${protocol}/first`, next], [{ fault }]);
      expect(result).toMatchObject({ status: "completed", asked: ["first", "next"], usage: { estimatedRequests: 1 } });
    },
  );

  it("fails back from a refused connection, and gives up on one soon when there is no other model", async () => {
    const closed = `closed-${protocol}/first`;
    expect(await run([closed, next], [])).toMatchObject({ status: "completed", asked: ["next"] });
    expect(await run([closed], [])).toMatchObject({
      status: "failed",
      error: expect.stringMatching(/connect/i),
      usage: { requests: 3, costUsd: 0 },
    });
  });

  it("does not count keep-alive comments as silence, and ends them at the deadline", async () => {
    const result = await run([`impatient-${protocol}/first`, next], [{ fault: "keep-alive" }], {
      settings: { timeouts: { reviewer: "8s" } },
    });
    expect(result).toMatchObject({ status: "timed-out", asked: ["first"], usage: { estimatedRequests: 1 } });
    expect(result.usage.costUsd).toBeGreaterThan(0);
  });

  it("lets a model think for longer than the inactivity limit", async () => {
    const thinking = { reasoning: "Thinking it over. ".repeat(200), text: "done", totalMs: 4_000 };
    expect(await run([`impatient-${protocol}/first`, next], [thinking])).toMatchObject({
      status: "completed",
      asked: ["first"],
    });
  });

  it.each([400, 401, 403, 404])("does not fail back on %i", async (status) => {
    const result = await run(chain, [{ status }]);
    expect(result).toMatchObject({
      status: "failed",
      error: expect.stringContaining(`HTTP ${status}`),
      asked: ["first"],
      usage: { costUsd: 0 },
    });
  });

  it.each([
    { reply: { fault: "overflow" }, status: "overflow", requests: 1 },
    { reply: { text: "do", finish: "content-filter" }, status: "failed", requests: 1 },
    { reply: { text: "done", finish: "length" }, status: "failed", requests: 2 },
    { reply: "", status: "failed", requests: 2 },
  ])("does not fail back on $reply", async ({ reply, status, requests }) => {
    expect(await run(chain, [reply])).toMatchObject({ status, asked: Array.from({ length: requests }, () => "first") });
  });

  it("takes a tool call's finish reason, with no tool call, for an answer", async () => {
    const replies = ["Hm.", "done"].map((text) => ({ text, finish: "tool-calls" }));
    expect(await run(chain, replies)).toMatchObject({
      status: "completed",
      asked: ["first", "first"],
      usage: { requests: 2, estimatedRequests: 0 },
    });
  });

  it("gives up after three responses with no finish reason", async () => {
    expect(await run([first], [{ fault: "no-finish" }])).toMatchObject({
      status: "failed",
      asked: ["first", "first", "first"],
    });
  });

  it("waits at the end of the chain for Retry-After, unless that does not fit", async () => {
    const waited = await run([first], [{ status: 429, retryAfter: 3 }, "done"]);
    expect(waited).toMatchObject({ status: "completed", asked: ["first", "first"] });
    expect(waited.requests[1].arrivedAt - waited.requests[0].arrivedAt).toBeGreaterThanOrEqual(2_900);
    const refused = await run([first], [{ status: 429, retryAfter: 3600, message: "Slow down" }]);
    expect(refused).toMatchObject({ status: "failed", error: expect.stringContaining("Slow down"), asked: ["first"] });
  });

  it("keeps the conversation when it switches to the other protocol, and counts what the server counted", async () => {
    const other = `house-${protocol === "openai" ? "anthropic" : "openai"}/next`;
    const { status, requests, usage } = await run([first, other], [{ toolCalls: [READ] }, { status: 503 }]);
    expect([status, requests.at(-1).text]).toEqual(["completed", expect.stringContaining("FILE-CONTENT")]);
    const counted = (key) => requests.reduce((sum, request) => sum + (request.usage?.[key] ?? 0), 0);
    expect(usage).toMatchObject({
      requests: 3,
      inputTokens: counted("inputTokens"),
      outputTokens: counted("outputTokens"),
      estimatedRequests: 0,
    });
  });

  it("does not compact when usage nears the context", async () => {
    const result = await run(chain, [{ toolCalls: [READ], usage: { inputTokens: 99_500, outputTokens: 10 } }, "done"]);
    expect(result).toMatchObject({ status: "completed", asked: ["first", "first"] });
  });

  it("goes on after broken, unknown and repeated tool calls", async () => {
    const broken = [
      { tool: "read", args: '{"filePath": ' },
      { tool: "bash", args: {} },
      { tool: "read", args: {} },
    ];
    const result = await run(chain, [{ toolCalls: broken }, { toolCalls: [READ, READ, READ, READ] }, "done"]);
    expect(result).toMatchObject({ status: "completed", asked: ["first", "first", "first"] });
  });

  it("stops an endless tool loop at the cap, after asking for a conclusion", async () => {
    const settings = { limits: { callsPerAgent: 3 } };
    const endless = await run(chain, [{ toolCalls: [READ] }], { settings });
    expect(endless).toMatchObject({ status: "failed", asked: ["first", "first", "first"] });
    expect(endless.requests[2].text).toContain("Answer now");
    expect(await run(chain, [{ toolCalls: [READ] }, { toolCalls: [READ] }, "done"], { settings })).toMatchObject({
      status: "completed",
    });
  });

  it("fails with no request for an unknown model or agent", async () => {
    expect(await run([`house-${protocol}/unknown`], [])).toMatchObject({ status: "failed", asked: [] });
    expect(await run(chain, [], { agentId: "unknown" })).toMatchObject({ status: "failed", asked: [] });
  });
});

it("fails with no request when a protocol that needs a key has none", async () => {
  expect(await run(["keyless-anthropic/first"], [])).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/key/i),
    asked: [],
  });
});
