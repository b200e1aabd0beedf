import { aChangedFile } from "../../../testkit/src/index.ts";
import { expect, it } from "vitest";
import { Settings } from "../settings/settings.ts";
import { assessRiskTier, compareRisk } from "./risk.ts";
import { triageFiles } from "./triage.ts";

const policy = Settings.parse({});
const file = (path: string, addedLines = 0, removedLines = 0) => aChangedFile({ path, addedLines, removedLines });
const tierOf = (files: ReturnType<typeof file>[]) => assessRiskTier(triageFiles(files, policy), policy.thresholds);

it.each([
  [10, "trivial"],
  [11, "lite"],
  [100, "lite"],
  [101, "full"],
])("rates %i changed lines as %s", (lines, tier) => {
  expect(tierOf([file("a.ts", lines - 4, 4)])).toBe(tier);
});

it.each([
  [0, "trivial"],
  [20, "trivial"],
  [21, "full"],
])("rates %i files as %s", (length, tier) => {
  expect(tierOf(Array.from({ length }, (_, index) => file(`${index}.ts`)))).toBe(tier);
});

it("is raised by a sensitive file, but not by noise in a sensitive folder", () => {
  expect(tierOf([file("auth/a.ts", 1)])).toBe("full");
  expect(tierOf([file("auth/yarn.lock", 5000), file("a.ts", 1)])).toBe("trivial");
});

it("orders files from the riskiest", () => {
  const paths = ["auth.ts", "migrations/1.sql", "a.ts", "a.test.ts", "README.md"];
  const files = triageFiles(
    paths.toReversed().map((path) => file(path)),
    policy,
  );
  expect(files.sort(compareRisk).map(({ path }) => path)).toEqual(paths);
});
