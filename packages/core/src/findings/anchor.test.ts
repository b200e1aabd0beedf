import { aChange, aChangedFile, memoryTree } from "../../../testkit/src/index.ts";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { anchorFinding, frameAt } from "./anchor.ts";
import type { FindingDraft } from "./finding.ts";

const AFTER = [
  "function sum(items) {",
  "  log();",
  "  for (let i = 0; i <= n; i++) {",
  "    total += items[i];",
  "  }",
  "  log();",
  '  return "&lt;b>" + total;',
  "}",
  "",
];
const BEFORE = ["function sum(items) {", "  log();", "  check(items);", ...AFTER.slice(6)];
const caller = "use(sum);\nother();\nuse(sum);\n";
const change = aChange({
  before: { "sum.ts": BEFORE.join("\r\n"), "caller.ts": caller },
  after: { "sum.ts": AFTER.join("\r\n"), "caller.ts": caller, "tags.ts": 'say("<finding>", "hunter22");\n' },
});
const anchor = (draft: Partial<FindingDraft>, context: Parameters<typeof anchorFinding>[1] = change) =>
  anchorFinding({ severity: "warning", file: "sum.ts", line: 99, title: "T", body: "B", ...draft }, context);
const LOOP = "for (let i = 0; i <= n; i++) {";

it.each([
  LOOP,
  `+  ${LOOP}`,
  `3 +  ${LOOP}`,
  `12: ${LOOP}`,
  ` 12| ${LOOP}`,
  `\`\`\`ts\n${LOOP}\n\`\`\``,
  `\`${LOOP}\``,
  LOOP.replace("<", "&lt;"),
  "i <= n",
  "for (let i = 0; ...) {",
  `-  check(items);\n+  ${LOOP}`,
])("places %j", async (quote) => {
  expect(await anchor({ quote })).toMatchObject({ line: 3, endLine: 3, side: "new", quote: AFTER[2] });
});

it.each([
  ["an elision", { quote: `${LOOP}\n// ...\n}`, fix: "x" }, { line: 3, endLine: 5 }],
  ["a removed line", { quote: "3 -  check(items);", fix: "x" }, { line: 3, side: "old" }],
  ["the changed one of two", { quote: "log();", line: 2 }, { line: 6 }],
  ["the claimed one of two", { file: "caller.ts", quote: "use(sum);", line: 3 }, { file: "caller.ts", line: 3 }],
  ["a real entity", { quote: 'return "&lt;b>" + total;' }, { line: 7 }],
  [
    "an escaped boundary and a mask",
    { file: "tags.ts", quote: 'say("&lt;finding>", "[redacted]");', fix: "x" },
    { line: 1 },
  ],
  ["a quote from another file", { file: "tags.ts", quote: LOOP }, { file: "sum.ts", line: 3 }],
])("places %s", async (_name, draft, place) => {
  const anchored = await anchor(draft);
  expect(anchored).toMatchObject(place);
  expect(anchored.fix).toBeUndefined();
});

it.each(["./new.ts", "a/old.ts", "b/new.ts", "old.ts", "new.ts:1"])("knows the file as %s", async (file) => {
  const files = [aChangedFile({ oldPath: "old.ts", path: "new.ts", before: "a()\n", after: "b()\n" })];
  const context = { files, base: memoryTree({ "old.ts": "a()\n" }), head: memoryTree({ "new.ts": "b()\n" }) };
  expect(await anchor({ file, quote: "a()" }, context)).toMatchObject({ file: "new.ts", side: "old", line: 1 });
});

it.each(["invented();", "otal", "...", `${LOOP}\ninvented();`])("does not place %j", async (quote) => {
  expect(await anchor({ quote, fix: "x" })).toEqual({
    severity: "warning",
    file: "sum.ts",
    title: "T",
    body: "B",
    quote,
    unplaced: true,
  });
});

it("gives no line without a quote", async () => {
  expect(await anchor({ fix: "x" })).toEqual({ severity: "warning", file: "sum.ts", title: "T", body: "B" });
});

const FIXED = "for (let i = 0; i < n; i++) {";
it.each([
  [LOOP, FIXED, `  ${FIXED}`],
  [LOOP, `\`\`\`ts\n${FIXED}\n\`\`\``, `  ${FIXED}`],
  [`3 +  ${LOOP}`, `3 +  ${FIXED}`, `  ${FIXED}`],
  ["i &lt;= n", "i &lt; n", `  ${FIXED}`],
  ["i <= n", FIXED, `  ${FIXED}`],
  ["total += items[i];", "if (a) {\n  b();\n}", "    if (a) {\n      b();\n    }"],
  ["total += items[i];", "if (a) {\n      b();\n    }", "    if (a) {\n      b();\n    }"],
  ['return "&lt;b>" + total;', 'return "&lt;b&gt;";', '  return "&lt;b&gt;";'],
  [LOOP, LOOP, undefined],
  [LOOP, `${FIXED}\n// ...`, undefined],
])("for the quote %j makes the fix %j replace whole lines", async (quote, fix, expected) => {
  expect((await anchor({ quote, fix })).fix).toBe(expected);
});

it("frames lines within the file", () => {
  expect(frameAt("a\r\nb\r\nc\r\nd\r\n", 4)).toEqual({ startLine: 2, lines: ["b", "c", "d"] });
  expect(frameAt("a\n", 2)).toBeUndefined();
});

it("finds any run of lines, however it is dressed and whatever line is claimed", async () => {
  const dress = fc.constantFrom<(text: string, line: number) => string>(
    (text) => text.trim(),
    (text) => `+${text}`,
    (text, line) => `${line} +${text}`,
    (text, line) => `${line}: ${text}`,
    (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.string(), { minLength: 1 }),
      fc.nat(),
      fc.nat(3),
      fc.nat(),
      dress,
      fc.constantFrom("\n", "\r\n"),
      async (texts, at, more, line, dressed, end) => {
        const lines = texts.map((text, index) => `  call${index}(${text});`);
        const start = at % lines.length;
        const run = lines.slice(start, start + more + 1);
        const quote = run.map((text, index) => dressed(text, start + index + 1)).join("\n");
        const anchored = await anchor({ quote, line }, aChange({ after: { "sum.ts": lines.join(end) } }));
        expect(anchored).toMatchObject({ line: start + 1, endLine: start + run.length, quote: run.join("\n") });
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});
