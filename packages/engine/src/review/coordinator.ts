import {
  applyJudgement,
  batchTokens,
  planBatches,
  changeMessage,
  COORDINATOR,
  COORDINATOR_PATCH_TOKENS,
  estimateTokens,
  findingElement,
  NO_SPEND,
  pack,
  parseJudgement,
  patchPart,
  roomTokens,
  type Batch,
  type Brief,
  type ChangeContext,
  type DroppedFinding,
  type Finding,
  type Judgement,
  type ModelRef,
  type ReviewerResult,
} from "@opencode-reviewer/core";
import pLimit from "p-limit";
import type { JobResult, Reading, Scheduler } from "../scheduler/job.ts";
import { runJob } from "../scheduler/run-job.ts";
import { agentResult } from "./agent-result.ts";

const NO_JUDGEMENT: Judgement = { keep: [], drop: [], threads: [] };
// More than this would not fit in one answer.
const FINDINGS_A_SITTING = 50;
const TIMEOUT_FACTOR = 2;

export interface CoordinatorWork {
  brief: Brief;
  preamble: string;
  change: ChangeContext;
  concurrency: number;
  chain(): Promise<ModelRef[]>;
  /** With ids that are unique among them. */
  findings: Finding[];
}

export interface CoordinatorOutcome {
  result: ReviewerResult;
  findings: Finding[];
  dropped: DroppedFinding[];
  summary?: string;
}

/** Has the findings judged: in one sitting, or in several by file when they do not fit the model's context. */
export async function runCoordinator(scheduler: Scheduler, work: CoordinatorWork): Promise<CoordinatorOutcome> {
  const startedAt = Date.now();
  scheduler.emit({ type: "agent.started", agent: COORDINATOR, model: (await work.chain())[0] ?? "" });
  const room = roomTokens(work.brief.models, scheduler.systemTokens + estimateTokens(work.preamble + work.brief.role));
  const findingsRoom = room * 0.7;
  const sizeOf = (finding: Finding): number =>
    Math.max(estimateTokens(findingElement(finding)), findingsRoom / FINDINGS_A_SITTING);
  const byPlace = work.findings.toSorted((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0));

  const sittings = await pLimit(work.concurrency).map(pack(byPlace, sizeOf, findingsRoom), async (some) => {
    const findings = work.findings.filter((finding) => some.includes(finding));
    const job = await judge(scheduler, work, findings, room);
    return { job, ...(job.status === "completed" ? applyJudgement(findings, job.value) : leaveUnjudged(findings)) };
  });

  const jobs = sittings.map(({ job }) => job);
  const findings = sittings.flatMap((sitting) => sitting.findings);
  const result = agentResult({ id: COORDINATOR }, jobs, startedAt);
  scheduler.emit({ type: "agent.finished", agent: COORDINATOR, result, findings: findings.length });
  const summary = jobs.map((job) => (job.status === "completed" ? job.value.summary : undefined)).find(Boolean);
  return { result, findings, dropped: sittings.flatMap((sitting) => sitting.dropped), summary };
}

/** What stands when the coordinator could not be asked. */
export function leaveUnjudged(findings: Finding[]): { findings: Finding[]; dropped: DroppedFinding[] } {
  const marked = findings.map((finding): Finding =>
    finding.source === "check" ? finding : { ...finding, unjudged: true },
  );
  return applyJudgement(marked, NO_JUDGEMENT);
}

function judge(
  scheduler: Scheduler,
  work: CoordinatorWork,
  findings: Finding[],
  room: number,
): Promise<JobResult<Judgement>> {
  const docket = ["# To judge", ...findings.map(findingElement)].join("\n\n");
  const patchRoom = Math.min(COORDINATOR_PATCH_TOKENS, room - estimateTokens(docket));
  const patches = patchesFor(new Set(findings.map(({ file }) => file)), work.change, patchRoom);
  return runJob(scheduler, {
    agentId: COORDINATOR,
    chain: () => work.chain(),
    change: changeMessage(work.preamble, patches, work.change.files.length),
    role: `${work.brief.role}\n\n${docket}`,
    timeoutMs: scheduler.deadlines.reviewerMs * TIMEOUT_FACTOR,
    endAt: scheduler.deadlines.coordinatorEnd,
    keepFree: NO_SPEND,
    read: (text) => Promise.resolve(readJudgement(text)),
  });
}

/** The whole change if it fits, else as many as fit of the files that are in question. */
function patchesFor(paths: Set<string>, change: ChangeContext, room: number): Batch {
  const all = change.files.map((file) => patchPart(file));
  if (batchTokens(all) <= room) return planBatches(all, room).flat();
  let left = room;
  return all.filter(({ file, tokens }) => {
    if (!paths.has(file.path) || tokens > left) return false;
    left -= tokens;
    return true;
  });
}

function readJudgement(text: string): Reading<Judgement> {
  const answer = parseJudgement(text);
  if (answer.ok) return { value: answer.judgement };
  const repair = `Your answer could not be read. ${answer.problem} Give it again as exactly one complete <judgement> element in the format of your instructions, with nothing around it.`;
  return { problem: answer.problem, repair };
}
