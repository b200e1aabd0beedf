import { describe, expect, it } from "vitest";
import { aChangedFile } from "../../../testkit/src/index.ts";
import { Coverage } from "./coverage.ts";

const file = (before, after, path = "a.ts") =>
  aChangedFile({ path, before: before.join("\n"), after: after.join("\n") });
const reviewed = (...files) =>
  new Coverage([], files).after(new Map([["key", new Set(files.map(({ path }) => path))]]));

describe("coverage", () => {
  const records = reviewed(file(["a", "b", "c", "d"], ["a", "b", "X", "d"]));

  it("survives a rebase that moves the lines and edits their context", () => {
    const coverage = new Coverage(records, [file(["top", "A", "b", "c", "d"], ["top", "A", "b", "X", "d"])]);
    expect([coverage.changed, coverage.hasReviewed("key", "a.ts"), coverage.hasReviewed("other", "a.ts")]).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("ends when only white space changes", () => {
    expect(new Coverage(records, [file(["a", "b", "c", "d"], ["a", "b", " X", "d"])]).hasReviewed("key", "a.ts")).toBe(
      false,
    );
  });

  it("ends when a line moves between neighbours that look alike", () => {
    const base = ["}", "", "work()", "}", "", "end"];
    const first = reviewed(file(base, base.toSpliced(1, 0, "check()")));
    expect(new Coverage(first, [file(base, base.toSpliced(4, 0, "check()"))]).changed).toBe(true);
  });

  it("remembers a reverted file until its agent has been told", () => {
    const other = [file([], ["b"], "b.ts")];
    const untold = new Coverage(records, other).after(new Map([["key", new Set()]]));
    expect(new Coverage(untold, other).revertedFor("key")).toMatchObject([{ path: "a.ts", reverted: true }]);
    const told = new Coverage(untold, other).after(new Map([["key", new Set(["a.ts", "b.ts"])]]));
    expect(new Coverage(told, other).revertedFor("key")).toEqual([]);
  });
});
