import { readFile, stat } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { parseIndex, readRfcFolder, type StandardsIndex } from "@opencode-reviewer/codex";
import { createRfc, oxlintConfig, writeSite } from "@opencode-reviewer/codex/authoring";
import { extractIndex, formatProblem, type Problem } from "@opencode-reviewer/codex/extract";
import { decodeText, messageOf, plural, ReviewError } from "@opencode-reviewer/core";
import { renderJson } from "../../output/json.ts";
import { harmlessLine } from "../../terminal/harmless.ts";
import type { CommandContext } from "../context.ts";

export interface NewFlags {
  title: string;
  dir: string;
  domain?: string;
  owner?: string;
}

interface IndexFlags {
  dir: string;
  previous?: string;
}

export async function newRfc({ dir, ...fields }: NewFlags, { cwd, stdout }: CommandContext): Promise<number> {
  const folder = resolve(cwd, dir);
  const file = await createRfc(folder, fields);
  stdout.write(`${harmlessLine(join(dir, relative(folder, file)))}\n`);
  return 0;
}

export async function site(flags: IndexFlags & { out: string }, context: CommandContext): Promise<number> {
  const { cwd, stdout } = context;
  const { index, folder } = await buildIndex(flags, { strict: false }, context);
  print(await writeSite(index, { dir: resolve(cwd, folder), out: resolve(cwd, flags.out) }), folder, context);
  stdout.write(`Wrote ${plural(index.rfcs.length, "RFC")} to ${harmlessLine(flags.out)}.\n`);
  return 0;
}

export async function lintConfig(flags: IndexFlags, context: CommandContext): Promise<number> {
  // A misspelt status would otherwise switch its rules off, with the lint job still green.
  const { index, folder } = await buildIndex(flags, { strict: true }, context);
  const { config, problems } = oxlintConfig(index);
  print(problems, folder, context);
  if (config.plugins.length === 0) {
    context.stderr.write(
      "warning: The config has no rules. Add <!-- oxlint: RULE --> to an approved or enforced RFC.\n",
    );
  }
  context.stdout.write(renderJson(config));
  return 0;
}

async function buildIndex(
  flags: IndexFlags,
  { strict }: { strict: boolean },
  context: CommandContext,
): Promise<{ index: StandardsIndex; folder: string }> {
  const path = resolve(context.cwd, flags.dir);
  const files = await readRfcFolder(path);
  const previous = flags.previous === undefined ? undefined : await readPrevious(flags.previous, context.cwd);
  const folder = (await stat(path)).isFile() ? dirname(flags.dir) : flags.dir;
  const { index, problems } = extractIndex(files, { previous, strict });
  print(problems, folder, context);
  if (problems.some(({ level }) => level === "error")) {
    throw new ReviewError("BAD_STANDARDS", `Nothing was built from ${flags.dir}.`, {
      hint: "Mend the problems above, and run the command again.",
    });
  }
  if (index.rfcs.length === 0) {
    throw new ReviewError("NO_RFCS", `${flags.dir} holds no RFC.`, {
      hint: "Name a folder of Markdown files, or start one with `opencode-reviewer codex new`.",
    });
  }
  return { index, folder };
}

async function readPrevious(file: string, cwd: string): Promise<StandardsIndex> {
  const bytes = await readFile(resolve(cwd, file)).catch((cause: unknown) => {
    throw new ReviewError("FILE_UNREADABLE", `${file} cannot be read: ${messageOf(cause)}`, {
      hint: "Check the path given to --previous, or leave the flag out.",
      cause,
    });
  });
  return parseIndex(decodeText(bytes), file);
}

function print(problems: Problem[], folder: string, { stderr }: CommandContext): void {
  for (const problem of problems) {
    stderr.write(`${harmlessLine(formatProblem({ ...problem, file: join(folder, problem.file) }))}\n`);
  }
}
