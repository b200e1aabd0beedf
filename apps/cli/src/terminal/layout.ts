import { createRequire } from "node:module";
import { harmless } from "./harmless.ts";

// Loaded on first use: their Unicode tables would otherwise delay the start of every review.
const require = createRequire(import.meta.url);
const stringWidth = (text: string): number => (require("string-width") as typeof import("string-width")).default(text);
const wrapAnsi = (text: string, width: number): string =>
  (require("wrap-ansi") as typeof import("wrap-ansi")).default(text, width);

/** Wraps text that is already harmless. The first line starts with `lead`, and the others line up under it. */
export function wrap(text: string, width: number, lead: string = ""): string[] {
  const hang = stringWidth(lead);
  return text
    .replaceAll("\t", "  ")
    .split("\n")
    .flatMap((line) => {
      const indent = /^ {0,16}/.exec(line)?.[0] ?? "";
      // Long words stay whole, so that paths and addresses can be copied.
      const wrapped = wrapAnsi(line, Math.max(20, width - hang - indent.length));
      return wrapped.split("\n").map((part) => indent + part);
    })
    .map((line, index) => ((index === 0 ? lead : " ".repeat(hang)) + line).trimEnd());
}

/** Wraps text from a model, a plugin or a file. */
export function prose(text: string, width: number, lead: string = ""): string[] {
  return wrap(harmless(text).trim(), width, lead);
}

/** Cuts uncoloured text to one line of at most `width` columns. */
export function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let kept = "";
  let used = 1;
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    used += stringWidth(segment);
    if (used > width) break;
    kept += segment;
  }
  return `${kept}…`;
}

/** Lines up cells in columns. One very long cell does not push the other rows out. */
export function table(rows: string[][], widestCell: number = 60): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      const width = stringWidth(cell);
      if (width <= widestCell) widths[column] = Math.max(widths[column] ?? 0, width);
    }
  }
  const pad = (cell: string, column: number): string =>
    cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
  return rows.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
}

/** Joins groups of lines with an empty line between them, leaving out empty groups. */
export function paragraphs(groups: string[][]): string {
  const filled = groups.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
