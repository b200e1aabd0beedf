import { ReviewState, Settings } from "@opencode-reviewer/core";
import { aReport } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import { Publisher } from "./publisher.ts";

const self = { id: "1", name: "reviewer", bot: true, developer: true };

async function dryRun(view, state = {}) {
  const report = aReport({ decision: "approved" });
  const host = {
    read: async () => ({ self, head: report.head, targetBranch: "main", threads: [], approvedBy: [], ...view }),
  };
  const draft = { report, state: ReviewState.parse(state), alerts: [], files: [], targetBranch: "main" };
  const { stale, actions } = await new Publisher(host, Settings.parse({}), true).publish(draft);
  return [stale, actions.map(({ type }) => type)];
}

it("does not approve for a target branch that was chosen during the review", async () => {
  expect(await dryRun({})).toEqual([false, ["summary", "verdict"]]);
  expect(await dryRun({ targetBranch: "release" })).toEqual([true, []]);
});

it("confirms an approval that it has only while an earlier refusal is on record", async () => {
  expect(await dryRun({ approvedBy: [self] })).toEqual([false, ["summary"]]);
  expect(await dryRun({ approvedBy: [self] }, { verdictProblem: "Refused." })).toEqual([false, ["summary", "verdict"]]);
});
