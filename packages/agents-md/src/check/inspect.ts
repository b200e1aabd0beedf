import { posix } from "node:path";
import { readInstructions, type Instructions } from "../repository/instructions.ts";
import { foldersUpFrom, type Repository } from "../repository/repository.ts";
import { commandsIn } from "./commands.ts";
import { mentionsIn, type Mention } from "./document.ts";
import { pathReferences } from "./paths.ts";
import type { Observation, Reference } from "./problem.ts";
import { scriptReferences } from "./scripts.ts";
import { filler, toolsWithoutCommand } from "./wording.ts";

const MAX_LINES = 200;
// A longer file is reported as too long anyway, and parsing all of it could hold up a review.
const PARSED_CHARACTERS = 100_000;

export interface Inspection {
  /** What is wrong with the text itself. */
  flaws: Observation[];
  references: Reference[];
}

/** Applies every rule to one file. */
export async function inspect({ path, text, brokenLink }: Instructions, repository: Repository): Promise<Inspection> {
  if (brokenLink !== undefined) {
    const message = `It points to ${brokenLink}, which is missing or points back. Put the instructions in one of them.`;
    return { flaws: [{ rule: "missing-path", line: 1, subject: brokenLink, message }], references: [] };
  }
  const folder = posix.dirname(path);
  const mentions = mentionsIn(text.slice(0, PARSED_CHARACTERS));
  const commands = commandsIn(mentions);
  const hasBareTools = toolsWithoutCommand(mentions, []).length > 0;
  return {
    flaws: [
      ...length(text),
      ...filler(mentions),
      ...(hasBareTools ? toolsWithoutCommand(mentions, await inherited(folder, mentions, repository)) : []),
    ],
    references: [
      ...(await scriptReferences(commands, folder, repository)),
      ...(await pathReferences(mentions, commands, folder, repository)),
    ],
  };
}

/** In the order of their lines, each once. */
export function distinct(observations: Observation[]): Observation[] {
  const first = new Map<string, Observation>();
  for (const one of observations.toSorted((a, b) => a.line - b.line))
    if (!first.has(keyOf(one))) first.set(keyOf(one), one);
  return [...first.values()];
}

export function keyOf({ rule, subject }: Observation): string {
  return `${rule} ${subject}`;
}

function length(text: string): Observation[] {
  if (text.trim() === "") {
    return [
      {
        rule: "empty",
        line: 1,
        subject: "",
        message: "The file is empty. Draft one with `agents-md generate --force`.",
      },
    ];
  }
  const lines = text.trimEnd().split("\n").length;
  if (lines <= MAX_LINES) return [];
  const message = `${lines} lines is over the limit of ${MAX_LINES}. Move detail into linked documents or nested AGENTS.md files.`;
  return [{ rule: "too-long", line: MAX_LINES + 1, subject: "", message }];
}

/** What an agent reads along with the file: those in the folders above, and its imports. */
async function inherited(folder: string, mentions: Mention[], repository: Repository): Promise<Mention[]> {
  const imports = mentions.flatMap(({ text }) => [...text.matchAll(/(?:^|\s)@([\w./-]+\.md)\b/g)]);
  const paths = [
    ...foldersUpFrom(folder)
      .slice(1)
      .map((above) => posix.join(above, "AGENTS.md")),
    ...imports.map(([, name = ""]) => posix.join(folder, name)),
  ].filter((path) => repository.files.has(path));
  const files = await Promise.all([...new Set(paths)].map((path) => readInstructions(repository.tree, path)));
  return files.flatMap((file) => mentionsIn(file?.text.slice(0, PARSED_CHARACTERS) ?? ""));
}
