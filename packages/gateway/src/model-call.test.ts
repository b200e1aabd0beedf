import { inspect } from "node:util";
import type { ModelCall, ModelRequest } from "@opencode-reviewer/core";
import { startModelServer, type ModelServer, type Reply, type Script } from "@opencode-reviewer/testkit/model";
import { describe, expect, it, onTestFinished } from "vitest";
import { resolveModels } from "./index.ts";
import { createModelCall } from "./model-call.ts";
import type { Api } from "./settings.ts";

const KEY = "house-key-0123456789";
const request: ModelRequest = {
  agent: "doctor",
  model: "top",
  system: "Be brief.",
  messages: [{ role: "user", text: "Hello?" }],
};

async function setUp(api: Api, script: Script, inactivity?: number): Promise<{ server: ModelServer; call: ModelCall }> {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  const models = {
    big: { context: 200_000, price: { input: 3, output: 15, cacheRead: 1 } },
    old: { context: 200_000 },
  };
  const house = { api, baseUrl: server.url, apiKeyEnv: "KEY", timeouts: { inactivity }, models };
  return { server, call: createModelCall(resolveModels({ providers: { house } }, { KEY })) };
}

const failFirst =
  (reply: Reply): Script =>
  ({ model }) =>
    model === "big" ? reply : "From the second.";

describe.each(["openai-compatible", "anthropic"] as const)("over %s", (api) => {
  it("answers with usage and cost", async () => {
    const usage = { inputTokens: 1_000, outputTokens: 100, cacheReadTokens: 500, cacheWriteTokens: 0 };
    const { server, call } = await setUp(api, () => ({ text: "Hello.", usage }));
    expect(await call(request)).toEqual({
      text: "Hello.",
      complete: true,
      model: "house/big",
      usage: { ...usage, requests: 1, estimatedRequests: 0, costUsd: 0.005 },
    });
    const auth = api === "anthropic" ? { "x-api-key": KEY } : { authorization: `Bearer ${KEY}` };
    expect(server.requests).toMatchObject([
      { system: "Be brief.", headers: { ...auth, "x-review-agent": "doctor" }, body: { max_tokens: 8_000 } },
    ]);
  });

  it.each(["length", "content-filter"] as const)("marks an answer that ends in %s as incomplete", async (finish) => {
    const { call } = await setUp(api, () => ({ text: "Hel", finish }));
    expect(await call(request)).toMatchObject({ complete: false, model: "house/big" });
  });

  it.each<Reply>([
    { status: 429 },
    { status: 500 },
    { status: 529 },
    { fault: "reset" },
    { fault: "overloaded" },
    { fault: "no-finish" },
    { fault: "empty-body" },
    { fault: "html" },
  ])("fails back after %j", async (reply) => {
    const { call } = await setUp(api, failFirst(reply));
    expect(await call(request)).toMatchObject({
      text: "From the second.",
      model: "house/old",
      usage: { requests: 2, costUsd: null },
    });
  });

  it.each([400, 401, 404])("stops at HTTP %i, with no key in the error", async (status) => {
    const { server, call } = await setUp(api, failFirst({ status, message: `Refused ${KEY}` }));
    const error = inspect(await call(request).catch((reason: unknown) => reason), { depth: null });
    expect(error).toContain(`house/big: HTTP ${status}, Refused [redacted]`);
    expect(error).not.toContain(KEY);
    expect(server.requests).toHaveLength(1);
  });
});

it.each(["stall", "no-headers"] as const)("gives up on a silent provider (%s)", async (fault) => {
  const { call } = await setUp("openai-compatible", () => ({ fault }), 50);
  await expect(call(request)).rejects.toThrow("house/big: silent for 0.05 s; house/old: silent for 0.05 s");
});

it("asks no other model once it is cancelled", async () => {
  const cancel = new AbortController();
  const { server, call } = await setUp("openai-compatible", () => {
    cancel.abort(new Error("Cancelled."));
    return { fault: "stall" };
  });
  await expect(call({ ...request, signal: cancel.signal })).rejects.toThrow(/^Cancelled/);
  expect(server.requests).toHaveLength(1);
});

it("asks only the model that is named", async () => {
  const { call } = await setUp("openai-compatible", failFirst({ status: 503, message: "Busy" }));
  await expect(call({ ...request, model: "house/big" })).rejects.toThrow("(house/big: HTTP 503, Busy)");
  await expect(call({ ...request, model: "house/new" })).rejects.toMatchObject({ code: "UNKNOWN_MODEL" });
});

it("says how to set a model when there is none", async () => {
  await expect(createModelCall(resolveModels({}, {}))(request)).rejects.toMatchObject({ code: "NO_MODEL" });
});
