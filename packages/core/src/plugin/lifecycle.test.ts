import { afterEach, expect, it, vi } from "vitest";
import { Settings } from "../settings/settings.ts";
import { Secrets } from "../text/secrets.ts";
import { EMPTY_TREE, setUpPlugins } from "./lifecycle.ts";
import type { ConfigureContext, ReviewPlugin } from "./plugin.ts";

async function setUp(...plugins: ReviewPlugin[]) {
  const warnings: string[] = [];
  const secrets = new Secrets();
  const assembly = await setUpPlugins(plugins, {
    env: { A_ONE: "1", B: "2", OTHER: "3" },
    secrets,
    target: EMPTY_TREE,
    policy: Settings.parse({}),
    signal: new AbortController().signal,
    loggerFor: () => ({ info() {}, warn: (message) => void warnings.push(message) }),
  });
  return { assembly, warnings, secrets };
}
const agent = { id: "licences", model: "light", prompt: "Look." } as const;
const fail = () => Promise.reject(new Error("broken"));

afterEach(() => void vi.useRealTimers());

it("runs the hooks phase by phase", async () => {
  const calls: string[] = [];
  const plugin = (name: string): ReviewPlugin => ({
    name,
    bootstrap: () => void calls.push(`${name}1`),
    configure: () => void calls.push(`${name}2`),
    postConfigure: () => void calls.push(`${name}3`),
  });
  await setUp(plugin("a"), plugin("b"));
  expect(calls).toEqual(["a1", "b1", "a2", "b2", "a3", "b3"]);
});

it("goes on when an optional hook hangs or fails", async () => {
  vi.useFakeTimers();
  const pending = setUp({
    name: "a",
    bootstrap: () => new Promise(() => {}),
    configure: (context) => context.addAgent(agent),
    postConfigure: fail,
  });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await pending).toMatchObject({
    assembly: { agents: [agent] },
    warnings: [expect.stringContaining("bootstrap"), expect.stringContaining("postConfigure: broken")],
  });
});

it("stops, naming the plugin, when its configure hangs", async () => {
  vi.useFakeTimers();
  const pending = setUp({ name: "a", configure: () => new Promise(() => {}) });
  await expect(Promise.all([pending, vi.runAllTimersAsync()])).rejects.toThrow(/"a" cannot start: no result/);
});

it.each<[(context: ConfigureContext) => void | Promise<void>, RegExp]>([
  [fail, /"b" cannot start: broken/],
  [(context) => context.addAgent(agent), /"a" and "b"/],
  [(context) => context.addAgent({ ...agent, id: "coordinator" }), /reserved/],
  [(context) => context.addContextFile({ path: "../a", text: "" }), /relative path/],
  [(context) => context.setOpenCodeEnv("HOME", "x"), /reserved/],
  [(context) => context.setModelChain("top", ["a/b"]), /no provider declares/],
])("stops at a bad contribution (%#)", async (configure, message) => {
  await expect(
    setUp({ name: "a", configure: (context) => context.addAgent(agent) }, { name: "b", configure }),
  ).rejects.toThrow(message);
});

it("shows a plugin only the variables that it names, and masks its provider's key", async () => {
  const { secrets } = await setUp({
    name: "a",
    env: ["A_*", "B"],
    configure(context) {
      expect(context.env).toEqual({ A_ONE: "1", B: "2" });
      context.addProvider({ id: "a", adapter: "x", apiKey: "a-long-key", models: {} });
    },
  });
  expect(secrets.redact("a-long-key")).toBe("[redacted]");
});
