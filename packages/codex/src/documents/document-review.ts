import type { Usage } from "@opencode-reviewer/core";

export type DocumentKind = "spec" | "incident";

/** Worst first. */
export const DOCUMENT_SEVERITIES = ["critical", "major", "minor"] as const;
export type DocumentSeverity = (typeof DOCUMENT_SEVERITIES)[number];

export const ASPECTS = [
  "what-happened",
  "timeline",
  "detection",
  "contributing-factors",
  "resolution",
  "follow-ups",
] as const;
export type AspectName = (typeof ASPECTS)[number];

export const ASPECT_LABELS: Record<AspectName, string> = {
  "what-happened": "What happened",
  timeline: "Timeline",
  detection: "Detection",
  "contributing-factors": "Contributing factors",
  resolution: "Resolution",
  "follow-ups": "Follow-ups with owners",
};

export interface Aspect {
  name: AspectName;
  present: boolean;
  note: string;
}

export interface DocumentRule {
  slug: string;
  rfc: number;
  level: "MUST" | "SHOULD";
  status: "approved" | "enforced";
  text: string;
  href: string;
}

export interface DocumentFinding {
  severity: DocumentSeverity;
  title: string;
  body: string;
  /** Absent when the finding is about something missing. */
  quote?: string;
  line?: number;
  endLine?: number;
  /** The document does not hold the quote. */
  unplaced?: true;
  aspect?: AspectName;
  rule?: DocumentRule;
  /** Set with `rule`: an enforced MUST always blocks, and any other rule never does. */
  standing?: "enforced" | "advisory";
}

export interface IncidentSeverity {
  /** As the report writes it. */
  stated: string;
  high: boolean;
}

export type DocumentDecision = "ready" | "ready_with_comments" | "needs_work" | "incomplete";

/** A stored format: add optional keys, or add a version. Its text comes from an author or a model, unescaped. */
export interface DocumentReview {
  version: 1;
  kind: DocumentKind;
  name: string;
  decision: DocumentDecision;
  /** Why the document needs work. */
  reasons: string[];
  /** Why the review is not whole. */
  incomplete: string[];
  summary: string;
  findings: DocumentFinding[];
  /** Never affects the decision. */
  advice: string[];
  dropped: { title: string; reason: string }[];
  /** `aspects` is empty when the model gave no usable answer. */
  incident?: { severity?: IncidentSeverity; aspects: Aspect[] };
  /** The slugs that the model was given, and those that did not fit. */
  standards: { domains: string[]; shown: string[]; omitted: string[] };
  notices: string[];
  model?: string;
  usage: Usage;
}
