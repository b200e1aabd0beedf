import { expect, it } from "vitest";
import { findModel } from "./provider.ts";
import { resolveChain, type Routing } from "./routing.ts";
import { costOf, estimateTokens, NO_TOKENS, NO_USAGE, sumUsage } from "./usage.ts";

const model = { context: 1000, output: 100 };
const providers = ["a", "b"].map((id) => ({ id, adapter: "x", models: { big: model, "org/small": model } }));

it("finds declared models only", () => {
  expect(["a/org/small", "a/constructor", "c/big"].map((ref) => findModel(providers, ref)?.model)).toEqual([
    model,
    undefined,
    undefined,
  ]);
});

it.each<[Routing, string[]]>([
  [{}, ["a/big", "b/big"]],
  [{ providers: { a: { enabled: false } } }, ["b/big"]],
  [{ models: { top: ["a/big"] }, agents: { security: ["b/org/small"] } }, ["b/org/small"]],
  [{ models: { top: ["c/unknown"] } }, ["a/big", "b/big"]],
])("routes under the override %j", (override, chain) => {
  expect(
    resolveChain({ id: "security", model: "top" }, [{ models: { top: ["a/big", "b/big"] } }, override], providers),
  ).toEqual(chain);
});

it("prices tokens, and keeps an unknown price unknown", () => {
  const tokens = { ...NO_TOKENS, outputTokens: 1e6, cacheReadTokens: 1e6 };
  expect([costOf(tokens, { input: 3, output: 15 }), costOf(tokens, undefined), costOf(NO_TOKENS, undefined)]).toEqual([
    18,
    null,
    0,
  ]);
  const total = (...costs: (number | null)[]) => sumUsage(costs.map((costUsd) => ({ ...NO_USAGE, costUsd }))).costUsd;
  expect([total(0.1, 0.2), total(0.1, null)]).toEqual([0.3, null]);
});

it("estimates a token for each character outside ASCII", () => {
  expect(estimateTokens("abcdef日本")).toBe(4);
});
