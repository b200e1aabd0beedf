import type { Finding, Severity } from "@opencode-reviewer/core";
import { harmless, harmlessLine } from "../terminal/harmless.ts";
import { clip, prose, wrap } from "../terminal/layout.ts";
import type { Style } from "../terminal/style.ts";
import { caveatsOf, locationOf } from "./wording.ts";

const COLOURS = { critical: "red", warning: "yellow", suggestion: "blue" } as const satisfies Record<Severity, string>;
const INDENT = "  ";

export function findingParagraphs(finding: Finding, style: Style): string[][] {
  const { paint, width } = style;
  const title = paint("bold", harmlessLine(finding.title.replace(/\s+/g, " ")));
  const label = paint(["bold", COLOURS[finding.severity]], `● ${finding.severity}`);
  const origin = [...new Set([finding.category, finding.rule])].filter(Boolean).join(" · ");
  const place = [paint("cyan", harmlessLine(locationOf(finding))), paint("dim", harmlessLine(origin))];
  const body = harmless(finding.body.trim()).replace(/(?<!`)`[^`\n]+`(?!`)/g, (code) => paint("cyan", code));
  const code = codeLines(finding, style);
  return [
    [...wrap(title, width, `${label}  `), INDENT + place.filter(Boolean).join("  ")],
    code.frame,
    body ? wrap(body, width, INDENT) : [],
    code.fix,
    caveatsOf(finding).flatMap((caveat) => prose(caveat, width, INDENT).map((line) => paint("dim", line))),
  ];
}

function codeLines(finding: Finding, { paint, width }: Style): { frame: string[]; fix: string[] } {
  const { startLine = 1, lines = [] } = finding.frame ?? {};
  const show = (line: string): string => harmless(line).replaceAll("\t", "    ");
  const frame = lines.map((line) => show(line.trimEnd()));
  const fix = finding.fix ? finding.fix.split("\n").map((line) => show(line.trimEnd())) : [];
  // Deeply nested code would otherwise be pushed off the screen.
  const margin = Math.min(...[...frame, ...fix].filter(Boolean).map((line) => line.search(/[^ ]/)));
  const digits = String(startLine + lines.length - 1).length;
  const first = finding.line ?? 0;

  const frameLines = frame.flatMap((text, index) => {
    const number = startLine + index;
    const quoted = number >= first && number <= (finding.endLine ?? first);
    if (!quoted && text === "" && (index === 0 || index === frame.length - 1)) return [];
    const marker = quoted ? paint(["bold", COLOURS[finding.severity]], ">") : " ";
    const code = clip(text.slice(margin), width - digits - 7);
    const gutter = paint("dim", `${String(number).padStart(digits)} │`);
    return [`${INDENT}${marker} ${gutter} ${quoted ? code : paint("dim", code)}`.trimEnd()];
  });
  if (finding.fix === undefined) return { frame: frameLines, fix: [] };
  // The fix is there to be copied, so it is never cut.
  const fixLines = fix.map((text) => INDENT + paint("green", `${"+".padStart(digits + 4)} ${text.slice(margin)}`));
  const heading = `${INDENT}${paint("bold", "Fix:")}${fix.length > 0 ? "" : " remove the marked code."}`;
  return { frame: frameLines, fix: [heading, ...fixLines] };
}
