import { isMap, isScalar, isSeq, LineCounter, parseDocument } from "yaml";

export interface Field {
  /** One for a scalar, any number for a list, and `undefined` for anything else. */
  values: string[] | undefined;
  isList: boolean;
  line: number;
}

export interface FrontMatter {
  /** By lower-case key. Absent when the file has no front matter. */
  fields?: Map<string, Field>;
  faults: { line: number; message: string }[];
  /** The file with its keys and status in lower case, so that how it was typed does not show in the index. */
  source: string;
  /** The Markdown, with blank lines in place of the front matter so that line numbers hold. */
  body: string;
}

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*$/m;
const TOML = /^\+\+\+\n[^]*?\n\+\+\+$/m;

export function readFrontMatter(text: string): FrontMatter {
  const opening = OPENING.exec(text)?.[0];
  if (opening === undefined) {
    return { faults: [], source: text, body: text.startsWith("+++\n") ? text.replace(TOML, blankLines) : text };
  }
  const fields = new Map<string, Field>();
  const end = CLOSING.exec(text.slice(opening.length));
  if (!end) {
    const message = "The front matter is never closed. End it with a line of three dashes.";
    return { fields, faults: [{ line: 1, message }], source: text, body: text };
  }
  const head = text
    .slice(0, opening.length + end.index)
    .replace(/^[A-Za-z]+(?=[ \t]*:)/gm, (key) => key.toLowerCase())
    .replace(/^(?:status|stages)[ \t]*:[^#\n]*/gm, (line) => line.toLowerCase());
  const rest = text.slice(opening.length + end.index);

  const lineCounter = new LineCounter();
  // The failsafe schema keeps `0012` and `1.10` as they were written.
  const document = parseDocument(head, { lineCounter, schema: "failsafe", prettyErrors: false });
  const lineAt = (offset: number): number => lineCounter.linePos(Math.min(offset, head.length - 1)).line;
  const faults = document.errors.slice(0, 1).map(({ pos, message }) => ({
    line: lineAt(pos[0]),
    message: `The front matter is not valid YAML: ${message}. Check brackets, and quote values that hold ": " or start with "*".`,
  }));
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key)) continue;
    const line = lineAt(key.range[0]);
    const items: unknown[] = isSeq(value) ? value.items : [value];
    const values = items.every(isScalar) ? items.map((item) => String(item.value).trim()).filter(Boolean) : undefined;
    fields.set(String(key.value).toLowerCase(), { values, isList: isSeq(value), line });
  }
  return { fields, faults, source: head + rest, body: blankLines(head) + rest.slice(end[0].length) };
}

export function blankLines(text: string): string {
  return text.replace(/[^\n]+/g, "");
}
