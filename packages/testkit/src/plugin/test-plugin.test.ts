import type { FindingDraft, ReviewPlugin } from "@opencode-reviewer/core";
import { expect, test } from "vitest";
import { aChange } from "../builders/change.ts";
import { testPlugin } from "./test-plugin.ts";

const draft: FindingDraft = { severity: "warning", file: "a.ts", line: 1, title: "A title", body: "A body" };
const change = aChange({ after: { "a.ts": "new\n" } });

function returning(result: unknown): ReviewPlugin {
  return {
    name: "rules",
    configure: (context) => context.addCheck({ id: "todo", run: () => result as FindingDraft[] }),
  };
}

test("gives a check's findings", async () => {
  const tested = await testPlugin(returning([draft]));
  expect(await tested.runChecks(change)).toEqual([draft]);
});

test.each([
  ["must return a list", undefined],
  ["needs a severity", [{ ...draft, severity: "error" }]],
  ["needs a severity", [undefined]],
  ["needs a title", [{ ...draft, title: "" }]],
  ["from 1", [{ ...draft, line: 0 }]],
])("rejects what a review would reject: %s", async (problem, result) => {
  const tested = await testPlugin(returning(result));
  await expect(tested.runChecks(change)).rejects.toThrow(problem);
});

test("refuses a factory that was not called", async () => {
  await expect(testPlugin(returning)).rejects.toThrow("Call it first");
});
