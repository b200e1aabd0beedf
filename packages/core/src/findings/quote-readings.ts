import type { Side } from "../change/change.ts";
import { decodeEntities } from "../text/entities.ts";
import { restoreBoundaries } from "../text/untrusted.ts";

/** One guess at the code that a model meant by a quote. */
export interface Reading {
  code: string;
  /** The side that its diff signs point to. */
  side: Side;
  /** Undoes in a fix what was undone in the quote. */
  readFix(fix: string): string;
}

const LINE_NUMBER = /^\s*L?\d+(?:\s*[:|│→] ?|[ \t]|$)/;
const asWritten = (text: string): string => text;

/** The most literal reading comes first, because real code can hold entities, signs and leading numbers. */
export function readingsOf(quote: string): Reading[] {
  const readings = new Map<string, Reading>();
  const add = (code: string, side: Side, readFix: Reading["readFix"]): void => {
    if (!readings.has(code)) readings.set(code, { code, side, readFix });
  };
  for (const decode of [asWritten, restoreBoundaries, decodeEntities]) {
    for (const unwrap of [asWritten, withoutFence]) {
      for (const unnumber of [asWritten, withoutLineNumbers]) {
        const read = (text: string): string => unnumber(unwrap(decode(text.replaceAll("\r\n", "\n"))));
        // A fix may be fenced when its quote is not.
        const readFix = (fix: string): string => read(quote.includes("```") ? fix : withoutFence(fix));
        const code = read(quote);
        add(code, "new", readFix);
        if (!/^[ \t]*[+-]/m.test(code)) continue;
        const readSignedFix = (fix: string): string => {
          const text = readFix(fix);
          return /^\+/m.test(text) && !/^[^\s+-]/m.test(text) ? sideOfDiff(text, "new") : text;
        };
        const sides: Side[] = /^[ \t]*\+/m.test(code) ? ["new", "old"] : ["old", "new"];
        for (const side of sides) add(sideOfDiff(code, side), side, readSignedFix);
      }
    }
  }
  return [...readings.values()];
}

function withoutFence(text: string): string {
  const trimmed = text.trim();
  const lines = trimmed.split("\n");
  if (lines.length > 2 && /^(?:```|~~~)/.test(trimmed) && /^\s*(?:`{3,}|~{3,})$/.test(lines.at(-1) ?? "")) {
    return lines.slice(1, -1).join("\n");
  }
  return /^(`{1,3})([^`]+)\1$/.exec(trimmed)?.[2] ?? text;
}

function withoutLineNumbers(text: string): string {
  if (!LINE_NUMBER.test(text.trimStart()) && !text.trimStart().startsWith("@@")) return text;
  return text
    .split("\n")
    .map((line) => line.replace(LINE_NUMBER, ""))
    .join("\n");
}

function sideOfDiff(text: string, side: Side): string {
  const [own, other] = side === "new" ? ["+", "-"] : ["-", "+"];
  return text
    .split("\n")
    .filter((line) => !line.startsWith(other) && !line.startsWith("@@ ") && !line.startsWith("\\ No newline"))
    .map((line) => (line.trimStart().startsWith(own) ? line.replace(own, "") : line.replace(/^ /, "")))
    .join("\n");
}
