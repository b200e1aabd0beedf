import { assignIds, type Report } from "@opencode-reviewer/core";
import { reviewMergeRequest } from "../merge-request/review-merge-request.ts";
import { openOutputFolder, type OutputFolder } from "../output/output-folder.ts";
import { runChecks } from "./checks.ts";
import { conclude, gapsOf, withLastingIds } from "./conclude.ts";
import { examine } from "./examine.ts";
import { maskChange } from "./masked-change.ts";
import { prepare } from "./prepare.ts";
import type { ReviewContext, ReviewSetup } from "./review-context.ts";

export async function runReview(context: ReviewContext, setup: ReviewSetup): Promise<Report> {
  const { events, subject, signal } = context;
  const output = setup.outputDir === undefined ? undefined : openOutputFolder(setup.outputDir);
  if (output) events.subscribe((event) => output.events.append(event));
  if (setup.onEvent) events.subscribe(setup.onEvent);
  const { title, project, url, head, mergeRequest } = subject;
  events.emit({ type: "review.started", host: context.host.name, title, project, url, head: head.commit });

  try {
    const report = mergeRequest
      ? await reviewMergeRequest({ context, setup, host: mergeRequest, output })
      : await reviewOnce(context, setup, output);
    events.emit({ type: "review.finished", report });
    output?.write("report.json", report);
    await events.drain(signal);
    return report;
  } finally {
    output?.events.flush();
  }
}

/** A change with no history and nowhere to publish. */
async function reviewOnce(
  context: ReviewContext,
  setup: ReviewSetup,
  output: OutputFolder | undefined,
): Promise<Report> {
  const review = await prepare(context, setup);
  // Checks come first: the secrets that they find are kept from the models too.
  const checked = await runChecks(review);
  const examination = await examine({ ...review, change: maskChange(review.change, review.secrets) }, checked, output);
  const findings = assignIds(examination.findings);
  const ids = new Map(examination.findings.map(({ id }, index) => [id, findings[index]?.id]));
  return conclude(context, review.settings, {
    ...examination,
    ...review.revisions,
    tier: review.change.tier,
    findings,
    dropped: withLastingIds(examination.dropped, ids),
    incomplete: [...review.assembly.incomplete, ...checked.failures.values(), ...gapsOf(examination)],
  });
}
