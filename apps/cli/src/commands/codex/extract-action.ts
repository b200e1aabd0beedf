import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { parseIndex, readRfcFolder, WAIVERS_FILE, type StandardsIndex } from "@opencode-reviewer/codex";
import {
  checkCollection,
  extractIndex,
  formatProblem,
  parseWaivers,
  type Problem,
  type SourceFile,
} from "@opencode-reviewer/codex/extract";
import { decodeText, messageOf, plural, ReviewError } from "@opencode-reviewer/core";
import { renderJson } from "../../output/json.ts";
import { harmlessLine } from "../../terminal/harmless.ts";
import type { CommandContext, Output } from "../context.ts";

interface CollectionFlags {
  dir: string;
  previous?: string;
  waivers?: string;
}

interface Collection {
  files: SourceFile[];
  previous: StandardsIndex | undefined;
  /** As the user named it, so that the paths in problems open from where they are. */
  folder: string;
}

export async function extract(flags: CollectionFlags, { cwd, stdout, stderr }: CommandContext): Promise<number> {
  const { files, previous, folder } = await readCollection(flags, cwd);
  const { index, problems } = extractIndex(files, { previous });
  print(inFolder(problems, folder), stderr);
  if (problems.some(isError) || index.rfcs.length === 0) {
    throw new ReviewError("BAD_STANDARDS", `No index was built from ${flags.dir}.`, {
      hint: "Mend the problems above, and run the command again.",
    });
  }
  stdout.write(renderJson(index));
  return 0;
}

export async function check(flags: CollectionFlags, { cwd, stdout }: CommandContext): Promise<number> {
  const { files, previous, folder } = await readCollection(flags, cwd);
  const problems = inFolder(checkCollection(files, { previous }), folder);
  const beside = join(folder, WAIVERS_FILE);
  const waiverFiles = [
    ...(existsSync(resolve(cwd, beside)) ? [beside] : []),
    ...(flags.waivers ? [flags.waivers] : []),
  ];
  for (const file of new Map(waiverFiles.map((name) => [resolve(cwd, name), name])).values()) {
    problems.push(...parseWaivers(await readText(file, cwd, "--waivers"), file).problems);
  }
  print(problems, stdout);
  const errors = problems.filter(isError).length;
  const counts = `${plural(errors, "error")}, ${plural(problems.length - errors, "warning")}`;
  stdout.write(`Checked ${plural(files.length, "RFC")}: ${counts}.\n`);
  return errors > 0 ? 1 : 0;
}

async function readCollection({ dir, previous }: CollectionFlags, cwd: string): Promise<Collection> {
  const path = resolve(cwd, dir);
  const files = await readRfcFolder(path);
  if (files.length === 0) {
    throw new ReviewError("NO_RFCS", `${dir} holds no RFC.`, {
      hint: "Name a folder of Markdown files, or start one with `opencode-reviewer codex new`.",
    });
  }
  return {
    files,
    previous: previous === undefined ? undefined : parseIndex(await readText(previous, cwd, "--previous"), previous),
    folder: (await stat(path)).isFile() ? dirname(dir) : dir,
  };
}

async function readText(file: string, cwd: string, flag: string): Promise<string> {
  try {
    return decodeText(await readFile(resolve(cwd, file)));
  } catch (cause) {
    throw new ReviewError("FILE_UNREADABLE", `${file} cannot be read: ${messageOf(cause)}`, {
      hint: `Check the path given to ${flag}, or leave the flag out.`,
      cause,
    });
  }
}

function inFolder(problems: Problem[], folder: string): Problem[] {
  return problems.map((problem) => ({ ...problem, file: join(folder, problem.file) }));
}

function isError({ level }: Problem): boolean {
  return level === "error";
}

function print(problems: Problem[], output: Output): void {
  for (const problem of problems) output.write(`${harmlessLine(formatProblem(problem))}\n`);
}
