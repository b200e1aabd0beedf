import type { ChangeContext, RiskTier } from "../change/change.ts";
import type { Finding, FindingDraft, Standing } from "../findings/finding.ts";
import type { ModelTier } from "../models/provider.ts";

/** Fixed text, or text computed from the change. Wrap anything that the author wrote in `untrusted()`. */
export type PromptText = string | ((change: ChangeContext) => string | Promise<string>);

export interface Agent {
  /** Lower-case letters, digits and hyphens. Sent as the `x-review-agent` header. */
  id: string;
  model: ModelTier;
  /** The role: what to flag and what to leave. The shared rules and the change come before it. */
  prompt: PromptText;
  /** The risk tiers that it runs in. All three unless said. */
  tiers?: readonly RiskTier[];
  /** Globs. The agent starts only if one matches, and is sent only the matching files. */
  files?: readonly string[];
  /** A further condition for starting. */
  when?(change: ChangeContext): boolean | Promise<boolean>;
  /** The category of its findings. Its id unless said. */
  category?: string;
  /** Its failure is shown, but makes the review incomplete only if that leaves a file unreviewed. */
  advisory?: boolean;
  /** Multiplies `timeouts.reviewer`. */
  timeoutFactor?: number;
}

export interface PromptSection {
  id: string;
  /** An empty text leaves the section out. */
  text: PromptText;
  /** Agent ids, `coordinator` among them. Every agent unless said. */
  agents?: readonly string[];
}

export interface ContextFile {
  /** Relative to the context folder, which agents know as `CONTEXT_FOLDER`. */
  path: string;
  text: string;
}

/** Finds problems with no model. The coordinator cannot drop them. If `run` throws, the review is incomplete. */
export interface Check {
  id: string;
  category?: string;
  run(change: ChangeContext): FindingDraft[] | Promise<FindingDraft[]>;
}

export type PolicyVerdict = { standing: Standing; note?: string; ruleUrl?: string } | { drop: string };

/** Rules on each finding, on every run. Undefined leaves it as it is; the first policy with a verdict decides. */
export interface FindingPolicy {
  id: string;
  judge(finding: Finding, change: ChangeContext): PolicyVerdict | undefined;
}

export type McpServer = { id: string } & (
  | { command: string[]; env?: Record<string, string> }
  | { url: string; headers?: Record<string, string> }
);
