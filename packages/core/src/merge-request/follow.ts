import type { ChangeContext } from "../change/change.ts";
import { anchorFinding } from "../findings/anchor.ts";
import { applyPolicies } from "../findings/judge.ts";
import type { FindingPolicy } from "../plugin/contributions.ts";
import type { Coverage } from "./coverage.ts";
import type { Ledger } from "./ledger.ts";
import type { TrackedFinding } from "./state.ts";

/**
 * Finds each earlier finding's code in the new head, and withdraws those whose file has left the change.
 * A quote that has vanished closes nothing. Returns the ids of the findings that are on the very line they were on.
 */
export async function followFindings(ledger: Ledger, change: ChangeContext, coverage: Coverage): Promise<Set<string>> {
  const { allFiles: files, base, head } = change;
  const unmoved = new Set<string>();
  for (const finding of ledger.findings) {
    const file =
      files.find(({ path }) => path === finding.file) ??
      files.find(({ oldPath }) => oldPath === (finding.basePath ?? finding.file));
    const { severity, title, body, quote, line } = finding;
    const anchored = await anchorFinding(
      { severity, title, body, quote, line, file: file?.path ?? finding.file },
      { files, base, head },
    );
    // A file that the change added, and then renamed, is known only by its code.
    const hasMoved = anchored.file !== (file?.path ?? finding.file);
    const newHome =
      hasMoved && coverage.isNewToChange(anchored.file) ? files.find(({ path }) => path === anchored.file) : undefined;
    const home = newHome ?? file;

    if (!home && (finding.basePath !== undefined || files.length === 0)) {
      if (finding.status === "open") ledger.close(finding, "withdrawn", "The file is no longer part of this change.");
      continue;
    }
    if (home) Object.assign(finding, { file: home.path, basePath: home.oldPath });
    if (!quote) continue;
    // The quote of a fixed line is still in the patch, as a removed line.
    const isFound =
      !anchored.unplaced && anchored.file === finding.file && anchored.side === (finding.side ?? anchored.side);
    if (isFound && anchored.line === line) unmoved.add(finding.id);
    const place: Partial<TrackedFinding> = isFound
      ? {
          line: anchored.line,
          endLine: anchored.endLine,
          unplaced: undefined,
          ...(anchored.quote !== quote && { fix: undefined }),
        }
      : // With its quote gone it cannot be judged as a new finding, only as an earlier one.
        { line: undefined, endLine: undefined, unplaced: true, ...(line !== undefined && { unjudged: undefined }) };
    Object.assign(finding, place);
  }
  return unmoved;
}

/** Lets the policies rule afresh on the open findings: a standard may have been enforced, waived or retired. */
export function reapplyPolicies(ledger: Ledger, policies: FindingPolicy[], change: ChangeContext): void {
  for (const finding of ledger.findings.filter(({ status }) => status === "open")) {
    const bare = { ...finding, standing: undefined, standingNote: undefined };
    const {
      findings: [ruled],
      dropped: [dropped],
    } = applyPolicies([bare], policies, change);
    if (dropped) ledger.close(finding, "withdrawn", dropped.reason);
    else
      Object.assign(finding, { standing: ruled?.standing, standingNote: ruled?.standingNote, ruleUrl: ruled?.ruleUrl });
  }
}
