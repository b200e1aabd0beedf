import type { Decision } from "@opencode-reviewer/core";
import type { Defect } from "./cases.ts";
import type { Judge } from "./judge.ts";
import type { Claim, Stage } from "./outcome.ts";

export interface Matching {
  /** How many lines may lie between a finding and a defect. */
  tolerance: number;
  judge?: Judge;
}

export interface ScoredStage {
  decision: Decision;
  /** `matches` holds indexes into the case's defects. */
  findings: (Claim & { matches: number[] })[];
}

function isAtPlace(defect: Defect, { file, line, endLine }: Claim, tolerance: number): boolean {
  if (file !== defect.file || line === undefined) return false;
  return line <= defect.lineEnd + tolerance && (endLine ?? line) >= defect.lineStart - tolerance;
}

export async function matchStage(defects: Defect[], stage: Stage, matching: Matching): Promise<ScoredStage> {
  const { tolerance, judge } = matching;
  const findings: ScoredStage["findings"] = [];
  for (const finding of stage.findings) {
    const matches: number[] = [];
    for (const [index, defect] of defects.entries()) {
      if (isAtPlace(defect, finding, tolerance) && (!judge || (await judge(defect, finding)))) matches.push(index);
    }
    findings.push({ ...finding, matches });
  }
  return { decision: stage.decision, findings };
}
