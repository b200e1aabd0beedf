import { isProsePath } from "./paths.ts";

// A marker opens its comment; a sentence that merely mentions one does not match.
const MARKER =
  /^(?:(?:[Tt]his (?:file|code) (?:is|was|has been) (?:automatically |auto-)?)?@generated(?![\w-])|Code generated .*DO NOT EDIT|eslint-disable$)/;
const PREAMBLE = /^(?:<\?php|<\?xml.*\?>|(["'])use \w+\1;?)$/;
const LINE_COMMENT = /^(?:\/\/[/!]?|#+|--|;+|%+)/;
const BLOCKS = [
  ["<!--", "-->"],
  ["/*", "*/"],
  ["(*", "*)"],
  ["{-", "-}"],
] as const;

/** Whether a comment above the file's first line of code says that the file is generated. */
export function hasGeneratedMarker(path: string, opening: string): boolean {
  return leadingComments(opening, isProsePath(path)).some((comment) => MARKER.test(comment));
}

function leadingComments(opening: string, prose: boolean): string[] {
  const comments: string[] = [];
  let rest = opening.trimStart();
  while (rest !== "") {
    const block = BLOCKS.find(([open]) => rest.startsWith(open));
    const end = rest.indexOf(block?.[1] ?? "\n", block?.[0].length);
    const text = rest.slice(block?.[0].length, end === -1 ? undefined : end).trim();
    if (block) {
      const lines = text.split("\n").map((line) => line.replace(/^[\s*!]+/, "").trim());
      // Rule names on a later line mean that the directive is not bare.
      comments.push(...lines.filter((line) => line !== "eslint-disable" || lines.filter(Boolean).length === 1));
    } else if (!prose && LINE_COMMENT.test(text)) comments.push(text.replace(LINE_COMMENT, "").trim());
    else if (!PREAMBLE.test(text)) break;
    rest = end === -1 ? "" : rest.slice(end + (block?.[1].length ?? 1)).trimStart();
  }
  return comments;
}
