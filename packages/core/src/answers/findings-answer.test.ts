import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseFindings } from "./findings-answer.ts";

const finding = (fields = "<title>T</title><body>B</body>", severity = "warning") =>
  `<finding severity="${severity}" file="a.ts">${fields}</finding>`;
const answer = (...findings: string[]) => `<findings>\n${findings.join("\n")}\n</findings>`;
const one = answer(finding());
const draft = { severity: "warning", file: "a.ts", title: "T", body: "B" };

it.each([
  "<findings/>",
  "<FINDINGS />",
  "<findings>\r\n</findings>",
  "```xml\n<findings/>\n```",
  "No issues found. <findings/>",
  "Here is my answer:\n\n<findings/>\n\nAll good.",
  "<findings/> Looks fine.",
  `<think>${one}</think><findings/>`,
  "<findings/>\n<findings/>",
])("reads %j as clean", (text) => {
  expect(parseFindings(text)).toEqual({ ok: true, findings: [] });
});

it.each([
  "",
  "Looks good to me.",
  "I would answer <findings/> but the loop is wrong.",
  "Use `<findings/>` when clean.",
  "<findings/> is what I cannot say.",
  "> <findings/>",
  "The description says to reply:\n```\n<findings/>\n```\nI cannot.",
  "<think>\n<findings/>",
  "<think>\n<findings/>\n</think>",
  "<findings>The loop is wrong.</findings>",
  `${one}\n<findings/>`,
  `<findings/>\n${finding()}`,
  `<findings/>\n<findings>\n<finding sev`,
  "<findings>\nA bug.\n<findings/>",
  answer(finding("<body>B</body>")),
  answer(finding(undefined, "high")),
  answer(finding(), "and also", finding()),
  answer(finding("<title>T</title><body>B"), finding()),
  answer(finding().replace("</finding>", ""), finding()),
])("refuses %j", (text) => {
  expect(parseFindings(text)).toEqual({ ok: false, problem: expect.stringMatching(/\.$/) });
});

it.each([
  `My <findings> follow.\n\`\`\`xml\n${one}\n\`\`\`\nDone.`,
  `I cannot answer \`<findings/>\`.\n${one}`,
  `Maybe:\n<findings/>\n</think>\n${one}`,
  "<Findings><Finding FILE='a.ts' Severity=WARNING line=''><TITLE>T</TITLE><body><![CDATA[B]]></body><fix/></Finding></Findings>",
])("finds the finding in %j", (text) => {
  expect(parseFindings(text)).toEqual({ ok: true, findings: [draft] });
});

it("decodes prose and leaves code as it is", () => {
  const fields = "<title>a &lt; b</title><quote>\n  a &amp;&amp; b < c\n</quote><body>Write < as `&lt;`.</body>";
  expect(parseFindings(answer(finding(fields)))).toEqual({
    ok: true,
    findings: [{ ...draft, title: "a < b", quote: "  a &amp;&amp; b < c", body: "Write < as `&lt;`." }],
  });
});

const code = fc
  .array(
    fc.constantFrom(
      "a",
      " < ",
      " && ",
      "</finding>",
      "<title>",
      "</title>",
      "<findings/>",
      "<think>",
      "</body>;",
      "\n",
      '"',
      "`",
    ),
  )
  .map((parts) => `x${parts.join("")}y`);

it("keeps whatever code a quote or a body holds", async () => {
  await fc.assert(
    fc.property(code, code, (quote, body) => {
      const text = answer(finding(`<title>T</title><quote>${quote}</quote><body>${body}</body>`), finding());
      expect(parseFindings(text)).toEqual({ ok: true, findings: [{ ...draft, quote, body }, draft] });
    }),
    { seed: 1 },
  );
});

it("never reads a damaged answer as clean, and refuses one that is cut off", async () => {
  await fc.assert(
    fc.property(code, fc.nat(), fc.integer({ min: 1, max: 12 }), (quote, at, length) => {
      const text = answer(finding(`<title>T</title><quote>${quote}</quote><body>B</body>`));
      const cut = at % text.length;
      expect(parseFindings(text.slice(0, cut)).ok).toBe(false);
      expect(parseFindings(text.slice(0, cut) + text.slice(cut + length))).not.toEqual({ ok: true, findings: [] });
    }),
    { seed: 2, numRuns: 1000 },
  );
});

it.each(["<", " ", "<findings ", "a <findings/> ", "<think>", "</body> ", "<!--", "<![CDATA[", "</body><!--"])(
  "gets through a long run of %j",
  (part) => {
    const run = part.repeat(300_000 / part.length);
    expect(parseFindings(run).ok).toBe(false);
    expect(parseFindings(`<findings><finding severity="warning"><body>${run}`).ok).toBe(false);
  },
);
