import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseJudgement } from "./judgement-answer.ts";

const ANSWER = `<judgement>
  <summary>One a &lt; b.</summary>
  <keep id="f1" severity="Warning" category="performance"/>
  <keep id='f3'>Read it.<title>Sure</title><body>The <title> is empty.</body></keep>
  <drop id="f2" duplicate-of="f1">Same loop.</drop>
  <thread id="t1" action="fixed">Done.</thread>   <!-- fixed | accept | rebut | worse -->
  <answer>Yes.</answer>
</judgement>`;

it("reads every part", () => {
  expect(parseJudgement(`Here:\n\`\`\`xml\n${ANSWER}\n\`\`\``)).toEqual({
    ok: true,
    judgement: {
      summary: "One a < b.",
      keep: [
        { id: "f1", severity: "warning", category: "performance", reason: "" },
        { id: "f3", reason: "Read it.", title: "Sure", body: "The <title> is empty." },
      ],
      drop: [{ id: "f2", duplicateOf: "f1", reason: "Same loop." }],
      threads: [{ id: "t1", action: "fixed", text: "Done." }],
      answer: "Yes.",
    },
  });
});

it.each(["<judgement></judgement>", "<judgment/>"])("reads %s as changing nothing", (text) => {
  expect(parseJudgement(text)).toEqual({ ok: true, judgement: { keep: [], drop: [], threads: [] } });
});

it.each([
  "<drop>No id.</drop>",
  '<keep id="f1" severity="high"/>',
  '<thread id="t1" action="close"/>',
  "Drop f1.",
  '<drop id="f1">Open.<drop id="f2">Closed.</drop>',
])("refuses %s", (child) => {
  expect(parseJudgement(`<judgement>${child}</judgement>`).ok).toBe(false);
});

it("refuses an answer that is cut off", async () => {
  await fc.assert(
    fc.property(fc.nat(ANSWER.length - 1), (cut) => {
      expect(parseJudgement(ANSWER.slice(0, cut)).ok).toBe(false);
    }),
    { seed: 3 },
  );
});
