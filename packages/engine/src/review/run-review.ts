import type { Report } from "@opencode-reviewer/core";
import { openOutputFolder } from "../output/output-folder.ts";
import { withScheduler } from "./agent-runtime.ts";
import { runChecks } from "./checks.ts";
import { conclude } from "./conclude.ts";
import { examine } from "./examine.ts";
import { maskChange } from "./masked-change.ts";
import { prepare } from "./prepare.ts";
import type { ReviewContext, ReviewSetup } from "./review-context.ts";

export async function runReview(context: ReviewContext, setup: ReviewSetup): Promise<Report> {
  const { events, subject, secrets, signal } = context;
  const output = setup.outputDir === undefined ? undefined : openOutputFolder(setup.outputDir);
  if (output) events.subscribe((event) => output.events.append(event));
  if (setup.onEvent) events.subscribe(setup.onEvent);
  const { title, project, url, head } = subject;
  events.emit({ type: "review.started", host: context.host.name, title, project, url, head: head.commit });

  try {
    const unmasked = await prepare(context, setup);
    // Checks come first: the secrets that they find are kept from the models too.
    const checks = await runChecks(unmasked);
    const review = { ...unmasked, change: maskChange(unmasked.change, secrets) };
    const checked = secrets.redactData(checks.findings);
    const examination = await withScheduler(review, output, (scheduler) => examine(review, scheduler, checked));

    const report = conclude(review, examination, checks.failures);
    events.emit({ type: "review.finished", report });
    output?.write("report.json", report);
    await events.drain(signal);
    return report;
  } finally {
    output?.events.flush();
  }
}
