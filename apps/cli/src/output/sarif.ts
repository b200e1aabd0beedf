import type { Finding, Report, Severity } from "@opencode-reviewer/core";
import manifest from "../../package.json" with { type: "json" };
import { caveatsOf } from "./wording.ts";

const LEVELS: Record<Severity, string> = { critical: "error", warning: "warning", suggestion: "note" };

const ruleOf = (finding: Finding): string => finding.rule ?? finding.category;

/** SARIF 2.1.0. Undefined members are left out when it is written as JSON. */
export function toSarif(report: Report): object {
  const rules = [...new Set(report.findings.map(ruleOf))];
  const notifications = [
    ...report.incomplete.map((text) => ({ level: "error", message: message(text) })),
    ...report.notices.map((text) => ({ level: "warning", message: message(text) })),
  ];
  const run = {
    tool: { driver: { name: "opencode-reviewer", version: manifest.version, rules: rules.map((id) => ({ id })) } },
    invocations: [
      {
        executionSuccessful: report.decision !== "incomplete" && report.incomplete.length === 0,
        toolExecutionNotifications: notifications,
      },
    ],
    results: report.findings.map((finding) => toResult(finding, rules.indexOf(ruleOf(finding)))),
    properties: { decision: report.decision, tier: report.tier, base: report.base, head: report.head },
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}

function toResult(finding: Finding, ruleIndex: number): object {
  const { file, line, fix } = finding;
  const uri = file.toWellFormed().split("/").map(encodeURIComponent).join("/");
  const artifactLocation = { uri, uriBaseId: "%SRCROOT%" };
  // A removed line has no place in the head, which is what a viewer shows.
  const region = line && finding.side !== "old" ? { startLine: line, endLine: finding.endLine ?? line } : undefined;
  const replacements = [{ deletedRegion: region, insertedContent: { text: fix } }];
  return {
    ruleId: ruleOf(finding),
    ruleIndex,
    level: LEVELS[finding.severity],
    message: message([finding.title, finding.body, ...caveatsOf(finding)].filter(Boolean).join("\n\n")),
    locations: file ? [{ physicalLocation: { artifactLocation, region } }] : undefined,
    partialFingerprints: { "findingId/v1": finding.id },
    fixes: region && fix !== undefined ? [{ artifactChanges: [{ artifactLocation, replacements }] }] : undefined,
    suppressions:
      finding.standing === "waived" ? [{ kind: "external", justification: finding.standingNote }] : undefined,
    properties: { severity: finding.severity, category: finding.category, agent: finding.agent },
  };
}

/** In a SARIF message `[text](target)` is a link and `{0}` is a placeholder. */
function message(text: string): { text: string } {
  return { text: text.replaceAll("](", "] (").replace(/\{\d+\}/g, "{$&}") };
}
