import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import {
  exitCodeFor,
  messageOf,
  ReviewError,
  type Decision,
  type Gate,
  type ReviewPlugin,
} from "@opencode-reviewer/core";
import { openReview, type OpenReview } from "@opencode-reviewer/engine";
import type { CommandContext } from "../commands/context.ts";
import type { ReportFormat } from "../commands/flags.ts";
import { diskReader, type FileReader } from "../config/file-reader.ts";
import { CODE_QUALITY_FILE } from "../output/code-quality.ts";
import { renderJson } from "../output/json.ts";
import { renderPlan } from "../output/plan.ts";
import { renderPublishPlan } from "../output/publish-plan.ts";
import { renderReport } from "../output/render-report.ts";
import { startProgress } from "../progress/progress.ts";
import { styleFor } from "../terminal/style.ts";
import { setUpReview } from "./review-setup.ts";

export interface ReviewFlags {
  config?: string;
  plan?: boolean;
  dryRun?: boolean;
  gate?: Gate;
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
  const reader = request.readerFor?.(review) ?? diskReader;
  try {
    const { setup, configError } = await setUpReview(review, reader, flags, context);
    const style = styleFor(stdout, env);

    if (flags.plan) {
      const plan = secrets.redactData(await review.plan(setup));
      stdout.write(flags.format === "json" ? renderJson(plan) : renderPlan(plan, style));
      return 0;
    }

    // Made first, so that a bad path is found before any money is spent.
    const outputDir = flags.outputDir ? await ensureFolder(resolve(context.cwd, flags.outputDir)) : undefined;
    const report = await review.run({ ...setup, outputDir, dryRun: flags.dryRun, onEvent: progress.onEvent });
    progress.stop();
    stdout.write(renderReport(report, flags.format, style));
    const { publication } = report;
    if (publication?.dryRun && flags.format === "text")
      stdout.write(`\n${renderPublishPlan(publication.actions, style)}`);
    if (outputDir) await writeFile(join(outputDir, CODE_QUALITY_FILE), renderReport(report, "codequality", style));

    if (publication?.error) {
      throw new ReviewError("POSTING_FAILED", `The review was not fully posted. ${publication.error}`, {
        hint: "Run it again: what was already posted is not repeated.",
      });
    }
    if (configError && !report.override) throw configError;
    const passes = report.override || (review.subject.mergeRequest && setup.settings.gate === "comment");
    return passes ? 0 : exitCodeFor(report, flags.failOn);
  } finally {
    progress.stop();
    await review.close().finally(() => reader.close?.());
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
