import { blankLines } from "./front-matter.ts";

/** Markdown that touches a tag or follows a comment is part of the HTML block, but is still read by people. */
export function htmlAsMarkdown(html: string): string {
  return html
    .replace(/<!--[^]*?(?:-->|$)|<(pre|script|style|h[1-6])\b[^]*?(?:<\/\1>|$)/gi, blankLines)
    .replace(/<\/?code>/gi, "`")
    .replace(/<\/?(?:b|strong)>/gi, "**")
    .replace(/<li\b[^<>]*>/gi, "- ")
    .replace(/<\/?[a-z][^<>]*>/gi, (tag) => ` ${blankLines(tag)}`)
    .replaceAll("<", "&lt;")
    .replace(/^[ \t]+/gm, "");
}
