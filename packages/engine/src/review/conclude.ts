import { assignIds, compareFindings, decide, plural, sumUsage, type Report } from "@opencode-reviewer/core";
import type { Examination } from "./examine.ts";
import type { Prepared } from "./prepare.ts";

/** Decides, and writes the report. `failures` are further reasons why the review is not whole. */
export function conclude(review: Prepared, examination: Examination, failures: string[]): Report {
  const { files, reviewers, coordinator, summary } = examination;
  const identified = assignIds(examination.findings);
  const lastingId = new Map(examination.findings.map(({ id }, index) => [id, identified[index]?.id]));
  const findings = identified.toSorted(compareFindings);
  const dropped = examination.dropped.map((one) => ({
    ...one,
    duplicateOf: one.duplicateOf && lastingId.get(one.duplicateOf),
  }));

  const incomplete = [...review.assembly.incomplete, ...failures, ...gaps(examination)];
  const reviewedFiles = files.filter(({ status }) => status === "reviewed").length;
  return review.secrets.redactData<Report>({
    version: 1,
    id: review.events.reviewId,
    ...decide({ findings, incomplete, reviewedFiles, warningLimit: review.settings.thresholds.warnings }),
    incomplete,
    tier: review.change.tier,
    ...review.revisions,
    summary,
    files,
    reviewers,
    coordinator,
    findings,
    dropped,
    notices: [...review.events.notices],
    usage: sumUsage([...reviewers, ...(coordinator ? [coordinator] : [])].map(({ usage }) => usage)),
    durationMs: Date.now() - review.startedAt,
  });
}

function gaps({ files, reviewers, coordinator }: Examination): string[] {
  const failed = [...reviewers, ...(coordinator ? [coordinator] : [])].filter(
    (one) => !one.advisory && one.status !== "completed",
  );
  const unreviewed = files.filter(({ status }) => status === "unreviewed").length;
  return [
    ...[...Map.groupBy(failed, ({ error }) => error)].map(
      ([error, agents]) => `${agents.map(({ id }) => id).join(", ")} did not finish. ${error}`,
    ),
    ...(unreviewed > 0 ? [`${plural(unreviewed, "file was", "files were")} not reviewed.`] : []),
  ];
}
