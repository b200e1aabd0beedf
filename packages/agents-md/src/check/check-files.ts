import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { decodeText, ReviewError, type Env, type Tree } from "@opencode-reviewer/core";
import { diskTree, findRoot } from "../repository/disk.ts";
import { findInstructions, isAgentsFile, readInstructions, type Instructions } from "../repository/instructions.ts";
import { Repository } from "../repository/repository.ts";
import { distinct, inspect } from "./inspect.ts";
import type { Problem, Reference } from "./problem.ts";

const MAX_BYTES = 2_000_000;
const HINT = "Name a Markdown file, or draft one with `opencode-reviewer agents-md generate`.";

export interface CheckResult {
  ok: boolean;
  /** Relative to the working directory. */
  files: string[];
  problems: Problem[];
  /** What could not be checked. */
  notes: string[];
}

/** Checks one file, the AGENTS.md files under a folder or, with no `target`, all those of the repository at `cwd`. */
export async function checkFiles(
  target: string | undefined,
  { cwd, env }: { cwd: string; env: Env },
): Promise<CheckResult> {
  const named = resolve(cwd, target ?? ".");
  const stats = await stat(named).catch(() => undefined);
  if (!stats)
    throw new ReviewError("AGENTS_MD_MISSING", `${target ?? cwd} does not exist, or is a broken link.`, { hint: HINT });
  const folder = await realpath(stats.isDirectory() ? named : dirname(named));
  const root = findRoot(folder);
  const here = await realpath(cwd);
  const inRoot = (path: string): string => relative(root, path).replaceAll(sep, "/");
  const tree = diskTree(root, env);

  let files: Instructions[];
  if (stats.isDirectory()) {
    const prefix = target === undefined || folder === root ? "" : `${inRoot(folder)}/`;
    files = (await findInstructions(tree)).filter(({ path }) => path.startsWith(prefix));
  } else {
    if (!stats.isFile() || stats.size > MAX_BYTES) throw notMarkdown(named, "is too large, or not a regular file");
    const file = await readInstructions(tree, inRoot(join(folder, basename(named))));
    files = file ? [file] : [];
  }
  if (files.length === 0) {
    throw new ReviewError("AGENTS_MD_MISSING", `There is no AGENTS.md in ${target ?? root}.`, { hint: HINT });
  }

  const repository = await Repository.open(tree);
  const result: CheckResult = { ok: true, files: [], problems: [], notes: [] };
  for (const listed of files) {
    const file = await throughOutsideLink(listed, tree, root);
    const name = relative(here, join(root, file.source));
    if (file.text.includes("\0")) throw notMarkdown(name, "is not text");
    const { flaws, references } = await inspect(file, repository);
    let missing = references.filter(({ found, doubtful }) => !found && !doubtful);
    if (isAway(file, references, repository)) {
      if (references.length > 0)
        result.notes.push(`${name} seems to be away from its repository, so its paths and scripts were not checked.`);
      missing = [];
    }
    result.files.push(name);
    for (const { line, rule, message } of distinct([...flaws, ...missing]))
      result.problems.push({ file: name, line, rule, message });
  }
  return { ...result, ok: result.problems.length === 0 };
}

/** A tree does not follow a link that is absolute or leaves the repository; an agent on this machine does. */
async function throughOutsideLink(file: Instructions, tree: Tree, root: string): Promise<Instructions> {
  if (file.brokenLink !== undefined || !/^\S+$/.test(file.text)) return file;
  const path = join(root, file.source);
  const stats = await stat(path).catch(() => undefined);
  const bytes = stats?.isFile() && stats.size <= MAX_BYTES ? await readFile(path) : undefined;
  if (!bytes) return { ...file, brokenLink: (await tree.read(file.source)) ?? file.text };
  return { ...file, text: decodeText(bytes).replace(/\r\n?/g, "\n") };
}

function isAway({ path }: Instructions, references: Reference[], { files }: Repository): boolean {
  if (![...files].some((file) => file !== path && !/(?:^|\/)(?:agents|claude)\.md$/i.test(file))) return true;
  const claims = references.filter(({ doubtful }) => !doubtful);
  const share = claims.filter(({ found }) => found).length / Math.max(claims.length, 1);
  // Under its own name a file is taken to be at home, unless hardly anything in it fits.
  const isInPlace = isAgentsFile(path) || /(?:^|\/)claude\.md$/i.test(path);
  return isInPlace ? claims.length >= 10 && share < 0.25 : share < 0.5;
}

function notMarkdown(name: string, reason: string): ReviewError {
  return new ReviewError("AGENTS_MD_UNREADABLE", `${name} ${reason}.`, { hint: HINT });
}
