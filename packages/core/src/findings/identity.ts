import { digest } from "../text/digest.ts";
import type { Finding } from "./finding.ts";

/** The same for a finding that was reworded, or whose code was moved or re-indented. */
export function findingKey(finding: Pick<Finding, "file" | "quote" | "title" | "rule" | "side">): string {
  const code = finding.quote?.replace(/\s+/g, "");
  const subject = code
    ? { code, side: finding.side ?? "new" }
    : { title: finding.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) };
  return digest([finding.file, finding.rule ?? "", subject]);
}

/** Gives each finding an id made from its key. Findings with equal keys are told apart in the order of their lines. */
export function assignIds(findings: Finding[], taken: Iterable<string> = []): Finding[] {
  const used = new Set(taken);
  const copies = findings.map((finding) => ({ ...finding }));
  const inStableOrder = copies.toSorted(
    (a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.title < b.title ? -1 : Number(a.title > b.title)),
  );
  for (const finding of inStableOrder) {
    const key = findingKey(finding);
    finding.id = key.slice(0, 8);
    for (let attempt = 1; used.has(finding.id); attempt++) finding.id = digest([key, attempt], 8);
    used.add(finding.id);
  }
  return copies;
}
