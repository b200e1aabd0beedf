import GithubSlugger from "github-slugger";
import type { Heading, Nodes, Paragraph, PhrasingContent, Root, TableCell } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { toString } from "mdast-util-to-string";
import { gfmTable } from "micromark-extension-gfm-table";
import { visit } from "unist-util-visit";
import { liftDirectives, TOKEN, type Directive } from "../extract/directives.ts";
import { readFrontMatter } from "../extract/front-matter.ts";
import type { Rfc, Statement } from "../standards-index.ts";

export interface RfcDocument {
  rfc: Rfc;
  /** Its Markdown file and its page, both relative to their folders. */
  path: string;
  page: string;
  tree: Root;
  anchors: Set<string>;
}

type TextBlock = Paragraph | Heading | TableCell;

const COMMENT = /<!--[^]*?-->/g;
const ANCHOR_TAG = /<\/?a(?:\s[^<>]*)?>/gi;

/** Parses an RFC, and gives every heading and statement an anchor. */
export function rfcDocument(rfc: Rfc): RfcDocument {
  const path = rfc.path ?? `${rfc.rfc}.md`;
  const { markdown, directives } = liftDirectives(readFrontMatter(rfc.source ?? "").body);
  const tree = fromMarkdown(markdown, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  const anchors = new Set(rfc.statements.map(({ slug }) => slug));
  anchorHeadings(tree, anchors, directives);
  hideDirectives(tree, directives);
  showHtmlAsText(tree);
  ensureTitle(tree, rfc.title);
  anchorStatements(tree, rfc.statements);
  return { rfc, path, page: `${path.replace(/\.(?:md|markdown)$/i, "")}.html`, tree, anchors };
}

function anchorHeadings(tree: Root, anchors: Set<string>, directives: Directive[]): void {
  const slugger = new GithubSlugger();
  visit(tree, "heading", (heading) => {
    const text = toString(heading, { includeHtml: false });
    const explicit = [...text.matchAll(TOKEN)]
      .map(([, at]) => directives[Number(at)])
      .find((each) => each?.kind === "id");
    const id = explicit?.value ?? slugger.slug(text.replace(TOKEN, "").trim());
    if (id === "" || anchors.has(id)) return;
    anchors.add(id);
    heading.data = { hProperties: { id } };
  });
}

/** In code they are examples, and stay. */
function hideDirectives(tree: Root, directives: Directive[]): void {
  visit(tree, (node) => {
    if (!("value" in node)) return;
    const isCode = node.type === "code" || node.type === "inlineCode";
    node.value = node.value.replace(TOKEN, (_, at: string) => (isCode ? (directives[Number(at)]?.written ?? "") : ""));
  });
}

/** Comments and anchor tags are dropped: wherever else Markdown is shown, readers do not see them. */
function showHtmlAsText(tree: Root): void {
  visit(tree, (node, position, parent) => {
    if (node.type !== "html" || !parent || position === undefined) return;
    const text = { type: "text", value: node.value.replace(COMMENT, "").replace(ANCHOR_TAG, "") } as const;
    const isBlock = ["root", "blockquote", "listItem"].includes(parent.type) && text.value.trim() !== "";
    parent.children[position] = isBlock ? { type: "paragraph", children: [text], position: node.position } : text;
  });
}

function ensureTitle(tree: Root, title: string): void {
  const first = tree.children.find((node) => toString(node).trim() !== "");
  if (first?.type === "heading" && first.depth === 1) return;
  tree.children.unshift({ type: "heading", depth: 1, children: [{ type: "text", value: title }] });
}

function anchorStatements(tree: Root, statements: Statement[]): void {
  const blockAtLine = new Map<number, TextBlock>();
  visit(tree, (node: Nodes) => {
    if (node.type !== "paragraph" && node.type !== "heading" && node.type !== "tableCell") return;
    if (!node.position) return;
    for (let line = node.position.start.line; line <= node.position.end.line; line++) blockAtLine.set(line, node);
  });
  for (const { slug, line, text } of statements) {
    let block = blockAtLine.get(line ?? 0);
    if (!block) {
      // Its href has to resolve even when its place in the text is unknown.
      block = { type: "paragraph", children: [{ type: "text", value: text }] };
      tree.children.push(block);
    }
    block.children.push({ type: "text", value: " " }, permalink(slug));
  }
}

function permalink(slug: string): PhrasingContent {
  const hProperties = { id: slug, className: ["slug"], href: `#${encodeURIComponent(slug)}` };
  // Not a `link` node: those are the author's, and are rewritten later.
  return { type: "emphasis", children: [{ type: "text", value: slug }], data: { hName: "a", hProperties } };
}
