import type { Gate } from "@opencode-reviewer/core";
import type { OpenReview, ReviewSetup } from "@opencode-reviewer/engine";
import type { CommandContext } from "../commands/context.ts";
import type { FileReader } from "../config/file-reader.ts";
import { loadConfig } from "../config/load-config.ts";
import { salvageSettings } from "../config/salvage.ts";
import { coreSettings } from "../config/schema.ts";
import { telemetryPlugins } from "../plugins/built-in.ts";
import { loadPlugins } from "../plugins/load-plugins.ts";

interface SetupFlags {
  config?: string;
  plan?: boolean;
  dryRun?: boolean;
  gate?: Gate;
}

/**
 * A broken configuration stops a merge request's review only when plugins are loaded, so that by then break glass
 * has been looked for and a stale approval withdrawn.
 */
export async function setUpReview(
  review: OpenReview,
  reader: FileReader,
  flags: SetupFlags,
  context: CommandContext,
): Promise<{ setup: ReviewSetup; configError?: Error }> {
  const sources = { flag: flags.config, target: review.target, reader };
  const withGate = (setup: ReviewSetup): ReviewSetup =>
    flags.gate ? { ...setup, settings: { ...setup.settings, gate: flags.gate } } : setup;
  try {
    const loaded = await loadConfig(sources, context);
    const settings = coreSettings(loaded.config);
    const telemetry = flags.plan || flags.dryRun ? [] : telemetryPlugins(loaded);
    const load: ReviewSetup["loadPlugins"] = async () => [
      ...(await loadPlugins(loaded, reader, context)),
      ...telemetry,
    ];
    return { setup: withGate({ settings, loadPlugins: load }) };
  } catch (error) {
    if (!review.subject.mergeRequest || flags.plan || !(error instanceof Error)) throw error;
    const settings = await salvageSettings(sources, context);
    return { setup: withGate({ settings, loadPlugins: () => Promise.reject(error) }), configError: error };
  }
}
