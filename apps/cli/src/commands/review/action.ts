import { resolve } from "node:path";
import { local } from "@opencode-reviewer/local";
import { runReview, type ReviewFlags } from "../../review/run-review.ts";
import type { CommandContext } from "../context.ts";

export interface LocalReviewFlags extends ReviewFlags {
  cwd?: string;
  base?: string;
  head?: string;
  staged?: boolean;
}

export function review(flags: LocalReviewFlags, context: CommandContext): Promise<number> {
  const { base, head, staged } = flags;
  const hostPlugin = local({ cwd: resolve(context.cwd, flags.cwd ?? "."), base, head, staged });
  return runReview({ hostPlugin, flags }, context);
}
