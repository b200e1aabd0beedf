import {
  changeMessage,
  halveBatch,
  NO_USAGE,
  sumUsage,
  type Agent,
  type Assignment,
  type Batch,
  type ChangeContext,
  type Finding,
  type ModelRef,
  type ReviewerResult,
  type Spend,
} from "@opencode-reviewer/core";
import pLimit from "p-limit";
import type { JobResult, Scheduler } from "../scheduler/job.ts";
import { runJob } from "../scheduler/run-job.ts";
import { agentResult } from "./agent-result.ts";
import { readFindings } from "./read-findings.ts";

// An eighth of a batch that still overflows points at a wrong `context` setting, not at the batch.
const MOST_SPLITS = 3;

export interface SpecialistWork {
  assignments: Assignment[];
  preamble: string;
  change: ChangeContext;
  coordinatorShare: Spend;
  concurrency: number;
  chainOf(agent: Agent): Promise<ModelRef[]>;
}

export interface SpecialistOutcome {
  result: ReviewerResult;
  findings: Finding[];
  /** The paths that it was given, and whether it finished all of each. */
  finished: Map<string, boolean>;
}

type BatchResult = JobResult<Finding[]> & { batch: Batch };

/** Runs every agent on each of its batches. The agents that gate the review go first. */
export async function runSpecialists(scheduler: Scheduler, work: SpecialistWork): Promise<SpecialistOutcome[]> {
  const limit = pLimit(work.concurrency);
  const started = new Map<Assignment, number>();
  // Batch by batch, so that agents meet a batch while the provider still has it cached.
  const queue = work.assignments
    .flatMap((assignment) => assignment.batches.map((batch, index) => ({ assignment, batch, index })))
    .sort(
      (a, b) =>
        Number(a.assignment.agent.advisory ?? false) - Number(b.assignment.agent.advisory ?? false) ||
        a.index - b.index,
    )
    .map(({ assignment, batch }) => ({
      assignment,
      results: limit(async () => {
        if (!started.has(assignment)) {
          started.set(assignment, Date.now());
          const [model = ""] = await work.chainOf(assignment.agent);
          scheduler.emit({ type: "agent.started", agent: assignment.agent.id, model });
        }
        return reviewBatch(scheduler, work, assignment, batch, 0);
      }),
    }));

  return Promise.all(
    work.assignments.map(async (assignment) => {
      const own = queue.filter((entry) => entry.assignment === assignment);
      const results = (await Promise.all(own.map((entry) => entry.results))).flat();
      const findings = results.flatMap((one) => (one.status === "completed" ? one.value : []));
      const result = agentResult(assignment.agent, results, started.get(assignment) ?? Date.now());
      scheduler.emit({ type: "agent.finished", agent: result.id, result, findings: findings.length });

      const finished = new Map<string, boolean>();
      for (const { batch, status } of results) {
        for (const { file } of batch)
          finished.set(file.path, status === "completed" && finished.get(file.path) !== false);
      }
      return { result, findings, finished };
    }),
  );
}

async function reviewBatch(
  scheduler: Scheduler,
  work: SpecialistWork,
  assignment: Assignment,
  batch: Batch,
  splits: number,
): Promise<BatchResult[]> {
  const { agent, role } = assignment;
  const result = await runJob(scheduler, {
    agentId: agent.id,
    chain: () => work.chainOf(agent),
    change: changeMessage(work.preamble, batch, work.change.files.length),
    role,
    timeoutMs: scheduler.deadlines.reviewerMs * (agent.timeoutFactor ?? 1),
    endAt: scheduler.deadlines.specialistsEnd,
    keepFree: work.coordinatorShare,
    read: (text, unusable) => readFindings(text, agent, work.change, unusable),
  });
  const halves = result.status === "overflow" && splits < MOST_SPLITS && halveBatch(batch);
  if (!halves) return [{ ...result, batch }];

  scheduler.log.warn(`A batch was too long for ${result.model} and was split. Check that model's \`context\` setting.`);
  const first = await reviewBatch(scheduler, work, assignment, halves[0], splits + 1);
  const hopeless = first.some(({ status }) => status === "overflow");
  const second: BatchResult[] = hopeless
    ? [{ ...result, usage: NO_USAGE, batch: halves[1] }]
    : await reviewBatch(scheduler, work, assignment, halves[1], splits + 1);
  // The attempt that overflowed is booked with the first of those that replaced it.
  return [...first, ...second].map((one, index) =>
    index > 0 ? one : { ...one, usage: sumUsage([result.usage, one.usage]) },
  );
}
