import type { ChangedFile } from "../change/change.ts";
import { severityRank, type Finding } from "../findings/finding.ts";
import { assignIds, findingKey } from "../findings/identity.ts";
import type { Ledger } from "./ledger.ts";
import { TrackedFinding } from "./state.ts";

export interface MatchContext {
  ledger: Ledger;
  files: readonly ChangedFile[];
  /** Ids of earlier findings whose code is on the very line it was on. */
  unmoved: ReadonlySet<string>;
  /** By a new finding's id, the earlier finding that the coordinator says it repeats. */
  repeats: ReadonlyMap<string, string>;
  isDismissed(finding: TrackedFinding): boolean;
  /** The latest moment in the discussion. */
  now: number;
}

/** Enters this run's findings in the ledger, each as an earlier one if it is that. Returns their lasting ids. */
export function enterFindings(reported: readonly Finding[], context: MatchContext): Map<string, string> {
  const { ledger } = context;
  const matches = new Map<Finding, TrackedFinding>();
  const taken = new Set<TrackedFinding>();
  for (const isSame of testsOfSameness(context, taken)) {
    for (const finding of reported.filter((one) => !matches.has(one))) {
      // A check reports each problem once, so two of its findings are never the same one.
      const earlier = ledger.findings.find(
        (one) => !(one.source === "check" && taken.has(one)) && isSame(finding, one),
      );
      if (!earlier) continue;
      matches.set(finding, earlier);
      taken.add(earlier);
    }
  }
  for (const [finding, earlier] of matches) merge(finding, earlier, context);

  const fresh = reported.filter((finding) => !matches.has(finding));
  const entered = assignIds(
    fresh,
    ledger.findings.map(({ id }) => id),
  ).map((finding) => tracked(finding, context));
  ledger.findings.push(...entered);
  return new Map([
    ...[...matches].map(([finding, earlier]) => [finding.id, earlier.id] as const),
    ...fresh.map((finding, index) => [finding.id, entered[index]?.id ?? ""] as const),
  ]);
}

/** Surest first. */
function testsOfSameness(
  { unmoved, repeats }: MatchContext,
  taken: ReadonlySet<TrackedFinding>,
): ((finding: Finding, earlier: TrackedFinding) => boolean)[] {
  const keys = new WeakMap<object, string>();
  const keyOf = (finding: Finding): string =>
    keys.get(finding) ?? keys.set(finding, findingKey(finding)).get(finding) ?? "";
  const isAkin = (a: Finding, b: Finding): boolean =>
    a.file === b.file && a.source === b.source && a.rule === b.rule && (a.source === "agent" || a.agent === b.agent);
  const sameTitle = (a: Finding, b: Finding): boolean => a.title.toLowerCase() === b.title.toLowerCase();
  const overlap = (a: Finding, b: Finding): boolean =>
    a.line !== undefined &&
    b.line !== undefined &&
    a.side === b.side &&
    a.line <= (b.endLine ?? b.line) &&
    b.line <= (a.endLine ?? a.line);
  return [
    (finding, earlier) => repeats.get(finding.id) === earlier.id && (finding.rule ?? earlier.rule) === earlier.rule,
    (finding, earlier) => isAkin(finding, earlier) && overlap(finding, earlier) && sameTitle(finding, earlier),
    (finding, earlier) =>
      isAkin(finding, earlier) &&
      overlap(finding, earlier) &&
      (finding.category === earlier.category || keyOf(finding) === keyOf(earlier)),
    // The same code elsewhere is a second problem only if the first is certainly still where it was, or was reported too.
    (finding, earlier) =>
      isAkin(finding, earlier) && !unmoved.has(earlier.id) && !taken.has(earlier) && keyOf(finding) === keyOf(earlier),
    (finding, earlier) => isAkin(finding, earlier) && sameTitle(finding, earlier) && (!finding.line || !earlier.line),
  ];
}

function merge(finding: Finding, earlier: TrackedFinding, context: MatchContext): void {
  const { ledger, now } = context;
  const { status } = earlier;
  const isGraver = severityRank(finding.severity) < severityRank(earlier.severity);
  const wasSettled = status === "accepted" || (status === "open" && context.isDismissed(earlier));
  const hasBecomeCritical = isGraver && finding.severity === "critical";
  if (wasSettled && !hasBecomeCritical && finding.source === "agent") return;

  const fresh = tracked({ ...finding, id: earlier.id }, context);
  const takes = (...keys: (keyof TrackedFinding)[]): void => {
    for (const key of keys) Object.assign(earlier, { [key]: fresh[key] });
  };
  // The thread keeps its first wording, so the summary does too.
  if (finding.source === "check" || earlier.unjudged || isGraver || status !== "open") {
    takes("severity", "category", "title", "body", "unjudged", "downgraded", "standing", "standingNote");
  }
  if (finding.line !== undefined) takes("file", "basePath", "line", "endLine", "side", "quote", "fix", "unplaced");

  if (status === "fixed" || status === "withdrawn") ledger.reopen(earlier, "This is back.", finding.body, now);
  else if (hasBecomeCritical) ledger.reopen(earlier, "This is now critical.", finding.body, now);
}

function tracked(finding: Finding, { files }: MatchContext): TrackedFinding {
  const basePath = files.find(({ path }) => path === finding.file)?.oldPath;
  return TrackedFinding.parse({ ...finding, basePath, status: "open" });
}
