import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { exitCodeFor, messageOf, ReviewError, type Decision, type ReviewPlugin } from "@opencode-reviewer/core";
import { openReview, type OpenReview } from "@opencode-reviewer/engine";
import type { CommandContext } from "../commands/context.ts";
import type { ReportFormat } from "../commands/flags.ts";
import { diskReader, type FileReader } from "../config/file-reader.ts";
import { loadConfig } from "../config/load-config.ts";
import { coreSettings } from "../config/schema.ts";
import { renderJson } from "../output/json.ts";
import { renderPlan } from "../output/plan.ts";
import { renderReport } from "../output/render-report.ts";
import { loadPlugins } from "../plugins/load-plugins.ts";
import { startProgress } from "../progress/progress.ts";
import { styleFor } from "../terminal/style.ts";

export interface ReviewFlags {
  config?: string;
  plan?: boolean;
  failOn?: Decision;
  format: ReportFormat;
  outputDir?: string;
}

interface ReviewRequest {
  hostPlugin: ReviewPlugin;
  flags: ReviewFlags;
  /** Where the operator's file and plugins are read from. The disk unless said. */
  readerFor?: (review: OpenReview) => FileReader;
}

/** Opens the host's change, loads the configuration, reviews, prints the result and resolves to the exit code. */
export async function runReview(request: ReviewRequest, context: CommandContext): Promise<number> {
  const { hostPlugin, flags } = request;
  const { env, secrets, signal, stdout } = context;
  if (flags.plan && flags.format !== "text" && flags.format !== "json") {
    throw new ReviewError("USAGE", `A plan cannot be printed as ${flags.format}.`, {
      hint: "Use --format text or --format json with --plan.",
    });
  }

  const review = await openReview({ hostPlugin, env, secrets, signal });
  const progress = startProgress(context.stderr, env);
  try {
    const reader = request.readerFor?.(review) ?? diskReader;
    const loaded = await loadConfig({ flag: flags.config, target: review.target, reader }, context);
    const setup = { settings: coreSettings(loaded.config), loadPlugins: () => loadPlugins(loaded, reader, context) };
    const style = styleFor(stdout, env);

    if (flags.plan) {
      const plan = secrets.redactData(await review.plan(setup));
      stdout.write(flags.format === "json" ? renderJson(plan) : renderPlan(plan, style));
      return 0;
    }

    // Made first, so that a bad path is found before any money is spent.
    const outputDir = flags.outputDir ? await ensureFolder(resolve(context.cwd, flags.outputDir)) : undefined;
    const report = await review.run({ ...setup, outputDir, onEvent: progress.onEvent });
    progress.stop();
    stdout.write(renderReport(report, flags.format, style));
    if (outputDir) {
      await writeFile(join(outputDir, "gl-code-quality-report.json"), renderReport(report, "codequality", style));
    }
    return exitCodeFor(report, flags.failOn);
  } finally {
    progress.stop();
    await review.close();
  }
}

async function ensureFolder(path: string): Promise<string> {
  try {
    await mkdir(path, { recursive: true });
    return path;
  } catch (cause) {
    throw new ReviewError("OUTPUT_DIR", `Cannot create the output folder: ${messageOf(cause)}`, {
      hint: "Give --output-dir a folder that you can write to.",
      cause,
    });
  }
}
