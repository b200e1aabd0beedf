import { resolve } from "node:path";
import { ReviewError } from "@opencode-reviewer/core";
import { local } from "@opencode-reviewer/local";
import { runReview, type ReviewFlags } from "../../review/run-review.ts";
import type { CommandContext } from "../context.ts";

export interface LocalReviewFlags extends ReviewFlags {
  cwd?: string;
  base?: string;
  head?: string;
  staged?: boolean;
  mr?: string;
  post?: boolean;
}

export async function review(flags: LocalReviewFlags, context: CommandContext): Promise<number> {
  const { base, head, staged, mr, post } = flags;
  const cwd = resolve(context.cwd, flags.cwd ?? ".");
  if (mr) {
    const { gitlab } = await import("@opencode-reviewer/gitlab");
    const hostPlugin = gitlab({ cwd, url: mr, readOnly: !post });
    return runReview({ hostPlugin, flags: { ...flags, dryRun: !post } }, context);
  }
  if (post || mr === "") {
    throw new ReviewError("USAGE", "No merge request was named.", { hint: "Give its address: --mr URL." });
  }
  return runReview({ hostPlugin: local({ cwd, base, head, staged }), flags }, context);
}
