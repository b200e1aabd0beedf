import type { Finding } from "../findings/finding.ts";
import type { ClosedFinding } from "../report/report.ts";
import type { Settings } from "../settings/settings.ts";
import { dismissalsOf } from "./dismissals.ts";
import type { History } from "./history.ts";
import type { Ledger } from "./ledger.ts";
import type { TrackedFinding } from "./state.ts";

export interface Tally {
  /** The findings that count. */
  open: Finding[];
  closed: ClosedFinding[];
  /** Sentences on dismissals that do not count, for findings with no thread in which to say so. */
  refusals: string[];
}

/** Sorts the ledger into what counts and what does not, and answers dismissals that do not count. */
export function tally(ledger: Ledger, history: History, settings: Settings["mergeRequests"]): Tally {
  const result: Tally = { open: [], closed: [], refusals: [] };
  for (const finding of ledger.findings) {
    const { id, severity, file, title, agent, rule, status } = finding;
    const brief = { id, severity, file, title, agent, rule };
    if (status !== "open") {
      result.closed.push({ ...brief, status, by: finding.closedBy, reason: finding.closedReason });
      continue;
    }
    const { dismissal, refused } = dismissalsOf(finding, history, settings);
    if (dismissal) result.closed.push({ ...brief, status: "dismissed", ...dismissal });
    else result.open.push(asFinding(finding));
    for (const { by, why } of refused) {
      const sentence = `The dismissal of ${id} by ${by.name} does not count: ${why}.`;
      if (history.threads.has(id))
        ledger.reply({ key: `${id}:${finding.turns}:refused:${by.id}`, findingId: id }, "Still open.", sentence);
      else result.refusals.push(sentence);
    }
  }
  return result;
}

export function asFinding(tracked: TrackedFinding): Finding {
  const {
    status: _1,
    basePath: _2,
    closedBy: _3,
    closedReason: _4,
    reopenedAt: _5,
    turns: _6,
    summaryOnly: _7,
    ...finding
  } = tracked;
  return finding;
}
