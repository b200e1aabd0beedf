import { compareFindings, type Finding } from "./finding.ts";
import { findingKey } from "./identity.ts";
import { toDropped, type Sifted } from "./judge.ts";

/** Merges findings with the same place and title, in case the coordinator failed or overlooked them. */
export function mergeTwins(findings: Finding[]): Sifted {
  const groups = Map.groupBy(findings.toSorted(compareFindings), (finding) =>
    JSON.stringify([findingKey(finding), finding.line, finding.source, finding.title.toLowerCase()]),
  );
  const sifted: Sifted = { findings: [], dropped: [] };
  for (const [survivor, ...twins] of groups.values()) {
    if (!survivor) continue;
    sifted.findings.push(survivor);
    const reason = `A duplicate of "${survivor.title}".`;
    sifted.dropped.push(
      ...twins.map((twin) => ({ ...toDropped(twin, "coordinator", reason), duplicateOf: survivor.id })),
    );
  }
  return sifted;
}
