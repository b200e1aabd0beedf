export interface Match {
  line: number;
  endLine: number;
  /** What the first line holds before the quote, and the last line after it. */
  before: string;
  after: string;
  /** The quote leaves something out. */
  elided: boolean;
}

/** An ellipsis, alone or as a comment, or a secret that was masked before the model saw it. */
const ELISION = /^[ \t]*(?:\/\/|#|\/\*)[ \t]*(?:\.{3}|…).*$|\[\.{3}\]|\.{3}(?![\w$[])|…|\[redacted\]/m;
const LONGEST_ELISION_LINES = 200;
const SHORTEST_FRAGMENT = 3;

export function hasElision(code: string): boolean {
  return ELISION.test(code);
}

export function splitLines(text: string): string[] {
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** Searches a file with all white space taken out, so that indentation, line ends and wrapping do not matter. */
export class QuoteSearch {
  readonly lines: string[];
  readonly #dense: string;
  /** Where each line starts in `#dense`. */
  readonly #starts: number[] = [];

  constructor(text: string) {
    this.lines = splitLines(text);
    let dense = "";
    for (const line of this.lines) {
      this.#starts.push(dense.length);
      dense += withoutSpace(line);
    }
    this.#dense = dense;
  }

  find(code: string): Match[] {
    const literal = this.#findPieces([withoutSpace(code)], false);
    if (literal.length > 0 || !hasElision(code)) return literal;
    return this.#findPieces(code.split(ELISION).map(withoutSpace).filter(Boolean), true);
  }

  #findPieces(pieces: string[], elided: boolean): Match[] {
    const [first, ...rest] = pieces;
    if (!first) return [];
    const isFragment = pieces.join("").length < SHORTEST_FRAGMENT;
    // Keyed by the last line: of several starts for one end, the nearest is the one that was meant.
    const matches = new Map<number, Match>();
    const found = rest.map(() => -1);
    for (let start = this.#dense.indexOf(first); start !== -1; start = this.#dense.indexOf(first, start + 1)) {
      let end = start + first.length;
      for (const [index, piece] of rest.entries()) {
        let at = found[index] ?? -1;
        if (at < end) at = found[index] = this.#dense.indexOf(piece, end);
        if (at === -1) return [...matches.values()];
        end = at + piece.length;
      }
      const line = this.#lineAt(start);
      const endLine = this.#lineAt(end - 1);
      if (matches.get(endLine)?.line === line || (elided && endLine - line > LONGEST_ELISION_LINES)) continue;
      const [before, opening] = this.#cut(line, start, "before");
      const [closing, after] = this.#cut(endLine, end - 1, "after");
      if (splitsWord(before, opening) || (!elided && splitsWord(closing, after))) continue;
      if (isFragment && (before + after).trim() !== "") continue;
      matches.set(endLine, { line, endLine, before, after, elided });
    }
    return [...matches.values()];
  }

  #lineAt(offset: number): number {
    let [low, high] = [0, this.#starts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Cuts a line before or after the character at an offset of `#dense`. */
  #cut(line: number, offset: number, where: "before" | "after"): [string, string] {
    const text = this.lines[line - 1] ?? "";
    let remaining = offset - (this.#starts[line - 1] ?? 0);
    for (const { 0: word, index } of text.matchAll(/\S+/g)) {
      const column = index + remaining + Number(where === "after");
      if (remaining < word.length) return [text.slice(0, column), text.slice(column)];
      remaining -= word.length;
    }
    return [text, ""];
  }
}

function withoutSpace(text: string): string {
  return text.replace(/\s+/g, "");
}

function splitsWord(left: string, right: string): boolean {
  return /^\w\w$/.test(left.slice(-1) + right.slice(0, 1));
}
