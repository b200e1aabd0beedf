import { posix } from "node:path";
import type { Mention } from "./document.ts";

export interface Command {
  words: string[];
  mention: Mention;
  /** Where an earlier `cd` of the same block or span went. */
  directory?: string;
}

/** The simple commands of the code spans and shell blocks, without prompts, comments and variable settings. */
export function commandsIn(mentions: Mention[]): Command[] {
  const commands: Command[] = [];
  let directory: string | undefined;
  let block: number | undefined;
  for (const mention of mentions) {
    if (mention.kind !== "span" && mention.kind !== "shell") continue;
    if (mention.block === undefined || mention.block !== block) directory = undefined;
    block = mention.block;
    for (const part of mention.text.replace(/(?:^|\s)#.*/, "").split(/&&|\|\||;| \| /)) {
      const bare = part.replace(/^[\s($]*(?:[A-Z_][A-Z\d_]*=\S*\s+)*/, "").replace(/\)\s*$/, "");
      const words = (bare.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
      if (words[0] === "cd" || words[0] === "pushd") directory = posix.join(directory ?? ".", words[1] ?? "~");
      if (words.length > 0) commands.push({ words, mention, directory });
    }
  }
  return commands;
}

/** Whether the sentence gives an example, forbids something, or speaks of what is past, generated or elsewhere. */
export function isHedged({ context }: Mention): boolean {
  return /\b(?:e\.g|for (?:example|instance)|example:|such as|like|say|not|no|never|don['’]t|avoid|instead of|rather than|if|optional(?:ly)?|creat(?:e[sd]?|ing)|add|new|generat\w+|(?:writes?|written|saved?s?|outputs?|emit\w*|copy|copied)\b.*\b(?:to|in|into|under)|produces?|(?:git)?ignored|untracked|removed|deleted|renamed|moved|former(?:ly)?|previously|used to|deprecated|planned|will|branch(?:es)?|imports?|auto-discover\w*|upstream|(?:other|another|separate|their|user['’]s) (?:repo|project)\w*)(?!\w)/i.test(
    context,
  );
}
