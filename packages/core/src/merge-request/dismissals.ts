import type { Person } from "../host/merge-request.ts";
import type { Settings } from "../settings/settings.ts";
import { truncate } from "../text/format.ts";
import type { History, Remark } from "./history.ts";
import { dismissesById, isDismissal, namesFinding } from "./phrases.ts";
import type { TrackedFinding } from "./state.ts";

const REASON_CHARACTERS = 300;

export interface Dismissals {
  /** The dismissal that counts. */
  dismissal?: { by: string; reason: string };
  /** Attempts that do not count. `why` completes "…does not count: ". */
  refused: { by: Person; why: string }[];
}

/** What people wrote in a finding's thread, or elsewhere with its id. */
export function remarksOn(finding: TrackedFinding, { remarks, threads }: History): Remark[] {
  const own = threads.get(finding.id);
  return remarks.filter(
    ({ note, thread }) => !note.author.bot && (thread === own || namesFinding(note.body, finding.id)),
  );
}

/** "Won't fix, a duplicate of 0a1b2c3d" names a finding that it does not dismiss. */
function isAimedAt({ id }: TrackedFinding, { note, thread }: Remark, { threads, state }: History): boolean {
  if (thread === threads.get(id) || dismissesById(note.body, id)) return true;
  return !state.findings.some(
    (other) => other.id !== id && (thread === threads.get(other.id) || namesFinding(note.body, other.id)),
  );
}

/** Judged afresh on every run, because a finding's severity or its standard's status may have changed. */
export function dismissalsOf(
  finding: TrackedFinding,
  history: History,
  settings: Settings["mergeRequests"],
): Dismissals {
  // The waiver is what the summary must show, and a dismissal would hide it.
  if (finding.standing === "waived") return { refused: [] };
  const { view } = history;
  const attempts = remarksOn(finding, history)
    .filter((remark) => isDismissal(remark.note.body) && isAimedAt(finding, remark, history))
    .map(({ note }) => ({
      by: note.author,
      at: note.createdAt,
      reason: truncate(note.body.trim(), REASON_CHARACTERS),
    }));
  const resolved = history.threads.get(finding.id)?.resolved;
  if (resolved && !resolved.automatic && !resolved.by.bot && resolved.by.id !== view.self.id) {
    attempts.push({ by: resolved.by, at: resolved.at, reason: "Resolved the thread." });
  }

  const objection = (person: Person): string | undefined => {
    const isAuthor = person.id === view.author.id;
    if (finding.standing === "enforced") return "the rule is enforced, so only a fix or a waiver clears it";
    const blocks = finding.severity === "critical" && finding.standing === undefined;
    if (!blocks || settings.authorMayDismissCritical) {
      return isAuthor || person.developer ? undefined : "it takes the author or a Developer";
    }
    return person.developer && !isAuthor ? undefined : "a critical finding takes a Developer other than the author";
  };
  const refused: Dismissals["refused"] = [];
  for (const { by, reason } of attempts.filter(({ at }) => at > (finding.reopenedAt ?? -1))) {
    const why = objection(by);
    if (why === undefined) return { dismissal: { by: by.name, reason }, refused: [] };
    if (!refused.some((earlier) => earlier.by.id === by.id)) refused.push({ by, why });
  }
  return { refused };
}
