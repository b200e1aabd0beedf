import { resolve } from "node:path";
import { operatorShape, Settings } from "@opencode-reviewer/core";
import type { CommandContext } from "../commands/context.ts";
import { isMapping, parseConfigFile, type Mapping } from "./config-file.ts";
import type { FileReader } from "./file-reader.ts";

/** The defaults, plus the valid parts of `gate` and `mergeRequests`: what break glass needs of a broken configuration. */
export async function salvageSettings(
  { flag, reader }: { flag?: string; reader: FileReader },
  { env, cwd }: Pick<CommandContext, "env" | "cwd">,
): Promise<Settings> {
  const name = flag || env.REVIEWER_CONFIG;
  // The caller already holds the error of a file that cannot be read.
  const text = name ? await reader.read(resolve(cwd, name)).catch(() => undefined) : undefined;
  const { gate, mergeRequests } = readableValues(text ?? "");
  const valid = Object.entries(isMapping(mergeRequests) ? mergeRequests : {}).filter(
    ([key, value]) => operatorShape.mergeRequests.safeParse({ [key]: value }).success,
  );
  return Settings.parse({ gate: operatorShape.gate.safeParse(gate).data, mergeRequests: Object.fromEntries(valid) });
}

/** A slip in the syntax under one top-level key leaves the others readable. */
function readableValues(text: string): Mapping {
  const whole = parseConfigFile("", text);
  if (whole.syntaxProblems.length === 0) return whole.values;
  const blocks = text.split(/^(?=[\w"'])/m).map((block) => parseConfigFile("", block).values);
  return Object.fromEntries(blocks.flatMap((values) => Object.entries(values)));
}
