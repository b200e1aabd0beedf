import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

export interface Mention {
  kind: "prose" | "span" | "shell" | "link";
  text: string;
  line: number;
  /** The words around it, without code. */
  context: string;
  /** Lines of one shell block share it, and so share a working directory. */
  block?: number;
}

const SHELL = /^(?:|sh|bash|zsh|shell|console|shell-session|terminal|fish)$/i;
const CODE_MARK = "…";

/** The parts of a Markdown text that the rules read. Comments and code in other languages are left out. */
export function mentionsIn(markdown: string): Mention[] {
  const mentions: Mention[] = [];
  const visit = (node: Nodes, paragraph?: Nodes): void => {
    const line = node.position?.start.line ?? 1;
    if (node.type === "code" && SHELL.test(node.lang ?? "")) {
      const isFenced = /^\s*(?:```|~~~)/.test(markdown.slice(node.position?.start.offset).slice(0, 8));
      for (const [index, text] of node.value.split("\n").entries()) {
        mentions.push({ kind: "shell", text, line: line + index + Number(isFenced), context: "", block: line });
      }
    } else if (node.type === "inlineCode") {
      mentions.push({ kind: "span", text: node.value, line, context: sentenceAround(node, markdown, paragraph) });
    } else if (node.type === "link" || node.type === "definition") {
      mentions.push({ kind: "link", text: node.url, line, context: "" });
    } else if (node.type === "paragraph") {
      for (const [index, text] of wordsOf(node).split("\n").entries()) {
        mentions.push({ kind: "prose", text, line: line + index, context: text });
      }
    }
    // A link's label is judged by where it leads.
    if (node.type === "link" || !("children" in node)) return;
    for (const child of node.children) visit(child, /^(?:paragraph|heading)$/.test(node.type) ? node : paragraph);
  };
  visit(fromMarkdown(markdown));
  return mentions;
}

export function hasCodeOrLink(prose: string): boolean {
  return prose.includes(CODE_MARK);
}

function wordsOf(node: Nodes): string {
  if (node.type === "text") return node.value;
  if (node.type === "break") return "\n";
  if (node.type === "inlineCode") return CODE_MARK;
  const words = "children" in node ? node.children.map(wordsOf).join("") : "";
  return node.type === "link" || node.type === "linkReference" ? words + CODE_MARK : words;
}

function sentenceAround({ position }: Nodes, markdown: string, paragraph: Nodes | undefined): string {
  const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
  const sentences = (from: number, to: number): string[] =>
    markdown
      .slice(from, to)
      .replace(/`[^`]*`/g, CODE_MARK)
      .split(/(?<!e\.g|i\.e)[.!?]\s|\|\s*\n/);
  const before = sentences(Math.max(paragraph?.position?.start.offset ?? start, start - 400), start).at(-1);
  const after = sentences(end, Math.min(paragraph?.position?.end.offset ?? end, end + 400))[0];
  return `${before}${CODE_MARK}${after}`;
}
