import type { TriagedFile } from "../change/change.ts";
import { compareRisk } from "../change/risk.ts";
import type { Model } from "../models/provider.ts";
import { estimateTokens } from "../models/usage.ts";
import type { Agent } from "../plugin/contributions.ts";
import type { ReviewPlan } from "../report/report.ts";
import { batchTokens, patchPart, planBatches, splitPatch, type Batch, type PatchPart } from "./batches.ts";
import { callCeiling, fitsWithin, NO_SPEND, sumSpend, type Spend } from "./spend.ts";

/** The definitions of the read, grep and glob tools, which every request carries. */
export const TOOL_TOKENS = 1_400;
// Beyond this, models attend poorly to each file, whatever their context holds.
const LARGEST_BATCH_TOKENS = 60_000;
const SMALLEST_BATCH_TOKENS = 2_000;
const TYPICAL_ANSWER_TOKENS = 1_000;
const TYPICAL_FINDINGS_TOKENS = 2_000;
/** The most tokens of patches that the coordinator is sent; it reads the rest from disk. */
export const COORDINATOR_PATCH_TOKENS = 12_000;

/** An agent's instructions, and the models that may have to hold them, best first. */
export interface Brief {
  role: string;
  models: [Model, ...Model[]];
}

export interface Candidate extends Brief {
  agent: Agent;
  files: TriagedFile[];
}

export interface Assignment extends Candidate {
  batches: Batch[];
}

export interface WorkInput {
  candidates: Candidate[];
  coordinator: Brief | undefined;
  /** The shared rules and the preamble: what every prompt holds besides patches and a role. */
  commonText: string;
  budget: Spend;
}

export interface WorkPlan {
  assignments: Assignment[];
  /** Agents that the budget has no room for. */
  unaffordable: Agent[];
  /** Files that no agent is sent, with the reason. */
  unreviewed: Map<string, string>;
  /** Set aside before specialists spend anything. */
  coordinatorShare: Spend;
  estimate: ReviewPlan["estimate"];
}

interface Fit {
  /** With answers of the usual length. */
  fits: boolean;
  /** Even if every answer is as long as it can be. */
  fitsSurely: boolean;
}

/** The tokens that a message may fill, leaving half of the smallest context for reading and answering. */
export function roomTokens(models: readonly Model[], fixedTokens: number): number {
  const half = Math.min(...models.map(({ context }) => context)) / 2;
  return Math.floor(Math.min(LARGEST_BATCH_TOKENS, Math.max(SMALLEST_BATCH_TOKENS, half - fixedTokens)));
}

/** Gives each agent its batches. When the budget is short, advisory agents go first, then the least risky files. */
export function planWork(input: WorkInput): WorkPlan {
  const commonTokens = TOOL_TOKENS + estimateTokens(input.commonText);
  const { parts, roomOf, unreviewed } = cutPatches(input.candidates, commonTokens);

  const planFor = (candidates: Candidate[], files: TriagedFile[]): WorkPlan & Fit => {
    const included = new Set(files);
    const assignments = candidates.flatMap((candidate) => {
      const own = candidate.files.filter((file) => included.has(file));
      const ownParts = own.flatMap((file) => parts(file, roomOf(candidate)) ?? []);
      return own.length === 0 ? [] : [{ ...candidate, files: own, batches: planBatches(ownParts, roomOf(candidate)) }];
    });
    const unaffordable = input.candidates
      .filter(({ agent, files: own }) => own.some(isSendable) && !assignments.some((kept) => kept.agent === agent))
      .map(({ agent }) => agent);
    return { assignments, unaffordable, unreviewed, ...price(assignments, input, commonTokens) };
  };
  const isSendable = (file: TriagedFile): boolean => !unreviewed.has(file.path);

  const files = [...new Set(input.candidates.flatMap((candidate) => candidate.files))].filter(isSendable);
  const whole = planFor(input.candidates, files);
  if (whole.fits) return whole;

  const required = input.candidates.filter(({ agent }) => !agent.advisory);
  const riskiestFirst = files.toSorted(compareRisk);
  const withRiskiest = (count: number): WorkPlan & Fit => planFor(required, riskiestFirst.slice(0, count));
  // Once files must be left out, a margin is worth more than one more file: an agent that runs dry reviews nothing.
  const affordable = withRiskiest(files.length).fits
    ? files.length
    : largest(files.length, (count) => withRiskiest(count).fitsSurely) || Number(withRiskiest(1).fits);
  const reduced = withRiskiest(affordable);
  const sent = new Set(reduced.assignments.flatMap((assignment) => assignment.files));
  for (const file of files) if (!sent.has(file)) unreviewed.set(file.path, "the budget does not cover it");
  return reduced;
}

/** The largest count up to `most` that passes a test which, once failed, fails for all larger counts. */
function largest(most: number, passes: (count: number) => boolean): number {
  let [passing, failing] = [0, most + 1];
  while (failing - passing > 1) {
    const count = Math.floor((passing + failing) / 2);
    if (passes(count)) passing = count;
    else failing = count;
  }
  return passing;
}

function cutPatches(
  candidates: Candidate[],
  commonTokens: number,
): {
  parts: (file: TriagedFile, room: number) => PatchPart[] | undefined;
  roomOf: (candidate: Candidate) => number;
  unreviewed: Map<string, string>;
} {
  // Rounded up, so that agents with roles of about one size get the same batches, which providers cache once.
  const roleTokens = (role: string): number => Math.ceil(estimateTokens(role) / 2_000) * 2_000;
  const rooms = new Map(candidates.map((one) => [one, roomTokens(one.models, commonTokens + roleTokens(one.role))]));
  const roomOf = (candidate: Candidate): number => rooms.get(candidate) ?? SMALLEST_BATCH_TOKENS;
  const cache = new Map<string, PatchPart[] | undefined>();
  const parts = (file: TriagedFile, room: number): PatchPart[] | undefined => {
    const key = `${room} ${file.path}`;
    if (!cache.has(key)) cache.set(key, splitPatch(patchPart(file), room));
    return cache.get(key);
  };
  const unreviewed = new Map<string, string>();
  for (const candidate of candidates) {
    candidate.files = candidate.files.filter((file) => {
      if (parts(file, roomOf(candidate))) return true;
      if (!candidate.agent.advisory) unreviewed.set(file.path, "it has a line too long for the model's context");
      return false;
    });
  }
  return { parts, roomOf, unreviewed };
}

function price(
  assignments: Assignment[],
  { coordinator, budget }: WorkInput,
  commonTokens: number,
): Pick<WorkPlan, "coordinatorShare" | "estimate"> & Fit {
  const callOf = (
    { role, models: [model] }: Brief,
    tokens: number,
  ): { model: Model; input: number; output: number } => ({
    model,
    input: commonTokens + estimateTokens(role) + tokens,
    output: Math.min(TYPICAL_ANSWER_TOKENS, model.output),
  });
  const calls = assignments.flatMap((one) => one.batches.map((batch) => callOf(one, batchTokens(batch))));
  const patchTokens = Math.max(0, ...assignments.map(({ batches }) => batchTokens(batches.flat())));
  const judging =
    coordinator && calls.length > 0
      ? [callOf(coordinator, Math.min(patchTokens, COORDINATOR_PATCH_TOKENS) + TYPICAL_FINDINGS_TOKENS)]
      : [];

  const typical = (some: typeof calls): Spend =>
    sumSpend(some.map(({ model, input, output }) => callCeiling(model, input, output)));
  // The last call starts only if its longest answer would fit too.
  const headroom = calls
    .map(({ model, output }) => callCeiling(model, 0, model.output - output))
    .reduce((a, b) => ({ usd: Math.max(a.usd, b.usd), tokens: Math.max(a.tokens, b.tokens) }), NO_SPEND);
  const oneJudgement = sumSpend(judging.map(({ model, input }) => callCeiling(model, input)));
  const specialists = sumSpend([typical(calls), headroom]);
  // Where there is room, the coordinator is also assured of a few calls for reading the source.
  const withReading = sumSpend([oneJudgement, ...Array.from({ length: 4 }, () => typical(judging))]);
  const hasRoomForReading = fitsWithin(sumSpend([specialists, specialists, withReading]), budget);

  const all = [...calls, ...judging];
  return {
    fits: fitsWithin(sumSpend([specialists, oneJudgement]), budget),
    fitsSurely: fitsWithin(
      sumSpend([...calls.map(({ model, input }) => callCeiling(model, input)), oneJudgement]),
      budget,
    ),
    coordinatorShare: hasRoomForReading ? withReading : oneJudgement,
    estimate: {
      requests: all.length,
      inputTokens: all.reduce((sum, { input }) => sum + input, 0),
      outputTokens: all.reduce((sum, { output }) => sum + output, 0),
      costUsd: all.every(({ model }) => model.price) ? Number(typical(all).usd.toFixed(6)) : null,
    },
  };
}
