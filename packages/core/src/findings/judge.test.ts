import { aChange, aFinding } from "../../../testkit/src/index.ts";
import { expect, it } from "vitest";
import type { Judgement } from "../answers/judgement-answer.ts";
import type { Finding } from "./finding.ts";
import { applyJudgement, applyPolicies, dropUnplacedSuggestions } from "./judge.ts";

const judge = (findings: Partial<Finding>[], judgement: Partial<Judgement> = {}) =>
  applyJudgement(
    findings.map((finding, index) => aFinding({ id: `f${index + 1}`, ...finding })),
    { keep: [], drop: [], threads: [], ...judgement },
  );
const drop = (id: string, duplicateOf?: string) => ({ id, duplicateOf, reason: "Why." });

it.each([
  ["a drop", [drop("f1")], ["f2", "f3"]],
  ["an unknown id", [drop("f9")], ["f1", "f2", "f3"]],
  ["a chain", [drop("f1", "f2"), drop("f2", "f3")], ["f3"]],
  ["a cycle", [drop("f1", "f2"), drop("f2", "f1"), drop("f3", "f1")], ["f1", "f2"]],
  ["a duplicate of itself", [drop("f1", "f1")], ["f1", "f2", "f3"]],
  ["a duplicate of an unknown id", [drop("f1", "f9")], ["f1", "f2", "f3"]],
  ["a duplicate of a dropped finding", [drop("f1", "f2"), drop("f2")], ["f1", "f3"]],
])("accounts for every finding after %s", (_name, drops, ids) => {
  const { findings, dropped } = judge([{}, {}, {}], { drop: drops });
  expect(findings.map(({ id }) => id)).toEqual(ids);
  expect(dropped).toHaveLength(3 - ids.length);
});

it("gives the survivor the highest severity, the rule and a place", () => {
  const result = judge(
    [
      { unplaced: true, line: undefined },
      { severity: "critical", rule: "r" },
    ],
    { keep: [{ id: "f1", severity: "suggestion", reason: "" }], drop: [drop("f2", "f1")] },
  );
  expect(result).toMatchObject({
    findings: [{ id: "f1", severity: "critical", rule: "r", line: 13 }],
    dropped: [{ duplicateOf: "f1" }],
  });
});

it("does not merge breaches of two rules", () => {
  expect(judge([{ rule: "a" }, { rule: "b" }], { drop: [drop("f2", "f1")] }).findings).toHaveLength(2);
});

it("neither drops nor lowers what a check found", () => {
  const check = { source: "check", severity: "critical" } as const;
  const { findings } = judge([check, check, check], {
    drop: [drop("f1"), drop("f2", "f3")],
    keep: [{ id: "f3", severity: "warning", reason: "" }],
  });
  expect(findings).toMatchObject([check, check, check]);
});

it("records why a critical was lowered", () => {
  const { findings } = judge([{ severity: "critical" }], {
    keep: [{ id: "f1", severity: "warning", title: "New", reason: "Rare." }],
  });
  expect(findings).toMatchObject([
    { severity: "warning", title: "New", downgraded: { from: "critical", reason: "Rare." } },
  ]);
});

it.each([
  ["critical", false, 1],
  ["warning", false, 0],
  ["warning", true, 1],
] as const)("of an unplaced %s (kept: %s) leaves %i", (severity, kept, left) => {
  expect(judge([{ severity, unplaced: true }], { keep: kept ? [{ id: "f1", reason: "" }] : [] }).findings).toHaveLength(
    left,
  );
});

it("drops unplaced suggestions only", () => {
  const findings = [
    aFinding({ severity: "suggestion", unplaced: true }),
    aFinding({ unplaced: true }),
    aFinding({ severity: "suggestion" }),
  ];
  expect(dropUnplacedSuggestions(findings)).toMatchObject({
    findings: findings.slice(1),
    dropped: [{ by: "anchoring" }],
  });
});

it("lets the first policy with a verdict decide", () => {
  const waive = {
    id: "waive",
    judge: ({ rule }: Finding) => (rule ? { standing: "waived" as const, note: "Until May." } : undefined),
  };
  const result = applyPolicies(
    [aFinding({ rule: "r" }), aFinding()],
    [waive, { id: "drop", judge: () => ({ drop: "No rule." }) }],
    aChange(),
  );
  expect(result).toMatchObject({
    findings: [{ standing: "waived", standingNote: "Until May." }],
    dropped: [{ by: "policy", reason: "No rule." }],
  });
});

it("keeps a defect that the coordinator calls a duplicate of an advisory breach", () => {
  const breach = aFinding({ id: "f1", rule: "no-raw-sql", standing: "advisory" });
  const defect = aFinding({ id: "f2", severity: "critical" });
  const judgement = { keep: [], drop: [{ id: "f2", duplicateOf: "f1", reason: "" }], threads: [] };
  expect(applyJudgement([breach, defect], judgement).findings).toEqual([breach, defect]);
});
