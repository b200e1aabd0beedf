import { describe, expect, it } from "vitest";
import { mergeCases, parseCases } from "./cases.ts";

const change = { repo: "group/app", base: "v1", head: "v2" };
const label = { file: "a.ts", line_start: 4 };

describe("cases", () => {
  it("reads clean commits, one defect and several, whatever else they hold", () => {
    const several = { ...change, evidence: "revert-only", defects: [label, { ...label, evidence: "fix-names-it" }] };
    const { cases, problems } = parseCases("c.json", [{ ...change, note: "x" }, { ...change, ...label }, several]);
    expect(problems).toEqual([]);
    expect(cases.map(({ defects }) => defects.map(({ revertOnly }) => revertOnly))).toEqual([
      [],
      [false],
      [true, false],
    ]);
  });

  it.each([
    [{ ...change, what: "Half a label", line_start: 1 }, "c.json[1]: file: expected a text"],
    [{ ...change, ...label, line_end: 3 }, "c.json[1]: line_end: is before line_start"],
    [{ ...change, head: "--all" }, "c.json[1]: head: expected a commit"],
  ])("refuses %j with its file and index", (entry, problem) => {
    expect(parseCases("c.json", [change, entry]).problems).toEqual([problem]);
  });

  it("counts a change once, and refuses one that is both clean and faulty", () => {
    const faulty = { ...change, ...label };
    const merged = mergeCases(parseCases("c.json", [faulty, faulty, { ...faulty, file: "b.ts" }, change]).cases);
    expect(merged.cases.map(({ defects }) => defects.length)).toEqual([2]);
    expect(merged.problems).toEqual([expect.stringContaining("c.json[3]: the same change as c.json[0]")]);
  });
});
