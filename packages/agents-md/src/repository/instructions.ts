import { posix } from "node:path";
import type { Tree } from "@opencode-reviewer/core";

const MAX_LINKS = 5;

export interface Instructions {
  /** The AGENTS.md, whose folder the text speaks from. */
  path: string;
  /** The file that holds the text: another one if `path` only points to it. */
  source: string;
  text: string;
  /** What `source` points to, if that is not there. */
  brokenLink?: string;
}

export function isAgentsFile(path: string): boolean {
  return /(?:^|\/)agents\.md$/i.test(path);
}

/** Whether the path is a dependency's or a sample's, and so says nothing about this repository. */
export function isForeign(path: string): boolean {
  return /(?:^|\/)(?:node_modules|vendor|third[_-]?party|testdata|(?:__)?fixtures(?:__)?|templates?)\//.test(path);
}

/** Every AGENTS.md of a tree. Two that lead to the same text count once. */
export async function findInstructions(tree: Tree): Promise<Instructions[]> {
  const paths = (await tree.list()).filter(
    // In lower case, `docs/agents.md` is far more often a page about agents.
    (path) => isAgentsFile(path) && !isForeign(path) && !/(?:^|\/)docs?\/(?:.*\/)?agents\.md$/.test(path),
  );
  const found = new Map<string, Instructions>();
  for (const path of paths.sort((a, b) => a.length - b.length)) {
    const file = await readInstructions(tree, path);
    if (file && !found.has(file.source)) found.set(file.source, file);
  }
  return [...found.values()];
}

/** Follows a symbolic link, which a tree gives as its target's name, or a file that is one `@CLAUDE.md` import. */
export async function readInstructions(tree: Tree, path: string): Promise<Instructions | undefined> {
  let source = path;
  let text = await tree.read(path);
  for (let links = 0; text !== undefined; links++) {
    text = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const link = /^@?([\w./-]+\.(?:md|mdc|txt)|[\w./-]*\.\w+rules)$/i.exec(text.trim())?.[1];
    const target = posix.join(posix.dirname(source), link ?? "");
    if (!link || link.startsWith("/") || target.startsWith("../")) return { path, source, text };
    const linked = links < MAX_LINKS ? await tree.read(target) : undefined;
    if (linked === undefined) return { path, source, text, brokenLink: link };
    [source, text] = [target, linked];
  }
  return undefined;
}
