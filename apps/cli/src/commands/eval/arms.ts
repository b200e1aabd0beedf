import {
  digest,
  EMPTY_TREE,
  ReviewError,
  setUpPlugins,
  spendOf,
  type Finding,
  type Report,
  type ReviewListener,
  type Tree,
} from "@opencode-reviewer/core";
import { openReview, type OpenReview } from "@opencode-reviewer/engine";
import { baselineIdentity, outcomeOf, reviewWithPlainPrompt, type Arm, type Purse } from "@opencode-reviewer/eval";
import { NO_MODEL_HINT } from "@opencode-reviewer/gateway";
import { local } from "@opencode-reviewer/local";
import manifest from "../../../package.json" with { type: "json" };
import { diskReader } from "../../config/file-reader.ts";
import { loadConfig, type LoadedConfig } from "../../config/load-config.ts";
import { coreSettings } from "../../config/schema.ts";
import { loadPlugins } from "../../plugins/load-plugins.ts";
import { findModels, modelsInUse } from "../../plugins/models.ts";
import { configuredStandards } from "../../plugins/standards.ts";
import type { CommandContext } from "../context.ts";
import { outOfBudget, paidCall } from "./paid-call.ts";
import { git } from "./repositories.ts";

/** Without the control plane, which must not count these reviews, nor reroute the models that are being measured. */
export async function loadArmConfig(
  flag: string | undefined,
  target: Tree,
  context: CommandContext,
): Promise<LoadedConfig> {
  const loaded = await loadConfig({ flag, target, reader: diskReader }, context);
  return { ...loaded, config: { ...loaded.config, controlPlane: undefined, tracing: undefined } };
}

/** The whole reviewer, as `review --base BASE --head HEAD` runs it. */
export async function reviewerArm(
  name: string,
  file: string | undefined,
  purse: Purse,
  context: CommandContext,
): Promise<Arm> {
  return {
    name,
    digest: await digestOf(await loadArmConfig(file, EMPTY_TREE, context), context),
    review: (change) =>
      withChange(change, context, async (review) => {
        const { left } = purse;
        if (left.usd === 0 || left.tokens === 0) throw outOfBudget();
        const loaded = await loadArmConfig(file, review.target, context);
        const settings = coreSettings(loaded.config);
        const own = settings.budget;
        const budget = { usd: Math.min(own.usd, left.usd), tokens: Math.min(own.tokens, left.tokens) };
        let unjudged: Finding[] | undefined;
        const onEvent: ReviewListener = (event) => {
          // Call by call, so that a review that crashes is paid for too.
          if (event.type === "model.call") purse.charge(spendOf(event.usage));
          if (event.type === "review.judging") unjudged = event.findings;
        };
        const report = await review.run({
          settings: { ...settings, budget },
          loadPlugins: () => loadPlugins(loaded, diskReader, context),
          replay: true,
          onEvent,
        });
        // A review that the run's budget cut short says nothing about this configuration.
        if ((budget.usd < own.usd || budget.tokens < own.tokens) && lackedBudget(report)) throw outOfBudget();
        if (
          report.decision === "incomplete" &&
          !report.reviewers.some(({ status }) => status === "completed") &&
          report.findings.length === 0
        ) {
          throw new ReviewError("NOT_REVIEWED", report.incomplete.join(" "));
        }
        return outcomeOf(report, unjudged ?? report.findings, settings.thresholds.warnings);
      }),
  };
}

export async function baselineArm(file: string | undefined, purse: Purse, context: CommandContext): Promise<Arm> {
  const { config } = await loadArmConfig(file, EMPTY_TREE, context);
  const { chains } = await findModels(config, context);
  const call = await paidCall(config, baselineIdentity.tier, purse, context);
  return {
    name: "baseline",
    digest: digest([baselineIdentity, chains[baselineIdentity.tier], config.providers, config.thresholds.warnings]),
    review: (change) =>
      withChange(change, context, async ({ subject, target }) => {
        const { thresholds } = (await loadArmConfig(file, target, context)).config;
        const options = ["-p", "-M", "--no-prefix", "--no-ext-diff", "--no-textconv"];
        const diff = await git(
          change.dir,
          ["-c", "core.quotePath=false", "diff-tree", ...options, subject.base, change.head],
          context,
        );
        const texts = context.secrets.redactData({ description: subject.description, diff });
        return reviewWithPlainPrompt(call, { ...texts, warningLimit: thresholds.warnings });
      }),
  };
}

async function withChange<Result>(
  { dir, base, head }: Parameters<Arm["review"]>[0],
  { env, secrets, signal }: CommandContext,
  use: (review: OpenReview) => Promise<Result>,
): Promise<Result> {
  const review = await openReview({ hostPlugin: local({ cwd: dir, base, head }), env, secrets, signal });
  return use(review).finally(() => review.close());
}

function lackedBudget({ reviewers, coordinator, files }: Report): boolean {
  const reasons = [coordinator?.error, ...reviewers.map(({ error }) => error), ...files.map(({ reason }) => reason)];
  return reasons.some((reason) => /budget/i.test(reason ?? ""));
}

/** Setting the plugins up also shows a broken configuration before anything is paid for. */
async function digestOf(loaded: LoadedConfig, context: CommandContext): Promise<string> {
  const models = await findModels(loaded.config, context);
  if (modelsInUse(models).length === 0 && loaded.config.plugins.length === 0) {
    throw new ReviewError("NO_MODEL", "No model is set.", { hint: NO_MODEL_HINT });
  }
  const ignore = (): void => {};
  const assembly = await setUpPlugins(await loadPlugins(loaded, diskReader, context), {
    ...context,
    target: EMPTY_TREE,
    policy: coreSettings(loaded.config),
    loggerFor: () => ({ info: ignore, warn: ignore }),
  });
  const { agents, sections, sharedRules, coordinatorPrompt, contextFiles, checks, policies, chains } = assembly;
  const standards = await configuredStandards(loaded, context);
  // Limits can only leave a review incomplete, and raising them to finish it must not discard the others.
  const config = { ...loaded.config, budget: undefined, timeouts: undefined };
  const parts = [
    manifest.version,
    config,
    chains,
    agents,
    sections,
    sharedRules,
    coordinatorPrompt,
    contextFiles,
    checks,
    policies,
    standards?.rfcs,
  ];
  return digest(JSON.stringify(parts, (_, value: unknown) => (typeof value === "function" ? String(value) : value)));
}
