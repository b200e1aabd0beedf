import type { Env, ReviewPlugin } from "@opencode-reviewer/core";
import { gateway } from "@opencode-reviewer/gateway";
import { reviewers } from "@opencode-reviewer/reviewers";
import type { LoadedConfig } from "../config/load-config.ts";
import { storedKeysFor } from "./models.ts";

/** The plugins of every review, in order. The host's comes before them and the operator's after. */
export async function builtInPlugins({ config, warnings }: LoadedConfig, env: Env): Promise<ReviewPlugin[]> {
  return [
    // A plugin's warnings reach both the progress lines and the report.
    { name: "config", configure: ({ log }) => warnings.forEach((warning) => log.warn(warning)) },
    gateway(config, { storedKeys: await storedKeysFor(env) }),
    reviewers(config),
  ];
}
