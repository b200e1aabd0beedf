import {
  applyPolicies,
  COORDINATOR,
  dropUnplacedSuggestions,
  filesFor,
  mergeTwins,
  NO_USAGE,
  type Agent,
  type DroppedFinding,
  type FileResult,
  type Finding,
  type ReviewerResult,
  type Sifted,
} from "@opencode-reviewer/core";
import type { Scheduler } from "../scheduler/job.ts";
import { brief, chainOf, type Briefing } from "./briefing.ts";
import { leaveUnjudged, runCoordinator, type CoordinatorOutcome } from "./coordinator.ts";
import { accountForFiles } from "./coverage.ts";
import type { Prepared } from "./prepare.ts";
import { runSpecialists, type SpecialistOutcome } from "./specialists.ts";

/** What the agents made of a change. Findings still have the short ids that the coordinator knew them by. */
export interface Examination extends Sifted {
  files: FileResult[];
  reviewers: ReviewerResult[];
  coordinator?: ReviewerResult;
  summary?: string;
}

export async function examine(review: Prepared, scheduler: Scheduler, checked: Finding[]): Promise<Examination> {
  const { change, settings, assembly } = review;
  const briefing = await brief(review);
  const { work, preamble } = briefing;
  const agents = work.assignments.map(({ agent }) => agent.id);
  scheduler.emit({ type: "review.planned", tier: change.tier, files: change.files.length, agents });

  const ran = await runSpecialists(scheduler, {
    ...work,
    preamble,
    change,
    concurrency: settings.limits.concurrency,
    chainOf: (agent) => chainOf(review, agent),
  });
  review.signal.throwIfAborted();
  const outcomes = [...ran, ...notRun(review, briefing)];

  const dropped: DroppedFinding[] = [];
  const keep = (sifted: Sifted): Finding[] => {
    dropped.push(...sifted.dropped);
    return sifted.findings;
  };
  const reported = keep(dropUnplacedSuggestions([...ran.flatMap(({ findings }) => findings), ...checked]));
  const numbered = keep(applyPolicies(reported, assembly.policies, change)).map((one, index) => ({
    ...one,
    id: `f${index + 1}`,
  }));
  const judged = numbered.some(({ source }) => source === "agent")
    ? await judge(review, scheduler, briefing, numbered)
    : undefined;
  review.signal.throwIfAborted();
  // Policies rule again, because the survivor of duplicates may have inherited a rule.
  const findings = keep(applyPolicies(keep(mergeTwins(judged ? keep(judged) : numbered)), assembly.policies, change));

  return {
    files: accountForFiles(change.allFiles, outcomes, work.unreviewed),
    reviewers: outcomes.map(({ result }) => result),
    coordinator: judged?.result,
    summary: judged?.summary,
    findings,
    dropped,
  };
}

async function judge(
  review: Prepared,
  scheduler: Scheduler,
  briefing: Briefing,
  findings: Finding[],
): Promise<CoordinatorOutcome> {
  const { coordinator, preamble } = briefing;
  if (!coordinator.brief) {
    return { ...leaveUnjudged(findings), result: idleResult({ id: COORDINATOR }, "failed", "It has no model.") };
  }
  return runCoordinator(scheduler, {
    brief: coordinator.brief,
    preamble,
    change: review.change,
    concurrency: review.settings.limits.concurrency,
    chain: () => chainOf(review, coordinator),
    findings,
  });
}

function notRun({ change }: Prepared, { modelless, work }: Briefing): SpecialistOutcome[] {
  const outcome = (agent: Agent, status: ReviewerResult["status"], error: string): SpecialistOutcome => ({
    result: idleResult(agent, status, error),
    findings: [],
    finished: new Map(filesFor(agent, change).map(({ path }) => [path, false])),
  });
  return [
    ...[...modelless].map(([agent, reason]) => outcome(agent, "failed", reason)),
    ...work.unaffordable.map((agent) => outcome(agent, "skipped", "The budget leaves no room for it. Raise `budget`.")),
  ];
}

function idleResult(
  agent: Pick<Agent, "id" | "advisory">,
  status: ReviewerResult["status"],
  error: string,
): ReviewerResult {
  return { id: agent.id, status, error, advisory: agent.advisory ?? false, durationMs: 0, usage: NO_USAGE };
}
