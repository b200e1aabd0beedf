import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const MARKUP = `"><img src=x onerror=alert(1)>`;

const USAGE = { requests: 9, inputTokens: 2000, outputTokens: 900, cacheReadTokens: 8000, cacheWriteTokens: 0 };

export function finishedReview(reviewId, { costUsd = 1.25, ...changes } = {}) {
  const usage = { ...USAGE, costUsd };
  return {
    type: "review.finished",
    reviewId,
    startedAt: Date.now() - 60_000,
    project: "shop/checkout",
    url: `https://gitlab.example/shop/checkout/-/merge_requests/${reviewId}`,
    title: "Retry declined payments",
    head: "0123456789abcdef",
    decision: "minor_issues",
    tier: "full",
    durationMs: 59_000,
    incomplete: false,
    usage,
    agents: [{ agent: "security", model: "acme/large", durationMs: 40_000, usage }],
    findings: [
      {
        id: "f1",
        agent: "security",
        severity: "warning",
        rule: "bound-retries",
        file: "pay.ts",
        title: "Retries never stop",
        status: "fixed",
      },
    ],
    ...changes,
  };
}

/** A row of `document_reviews`, with `text` wherever an author or a model could have written. */
export function documentRow(id, text) {
  const rule = { slug: text, rfc: 7, level: "MUST", status: "enforced", text, href: "javascript:void 0" };
  const review = {
    version: 1,
    kind: "incident",
    name: text,
    decision: "needs_work",
    reasons: [text],
    incomplete: [],
    summary: text,
    findings: [{ severity: "major", title: text, body: text, quote: text, line: 12, rule, standing: "enforced" }],
    advice: [text],
    dropped: [],
    incident: { aspects: [{ name: "timeline", present: false, note: text }] },
    standards: { domains: [], shown: [], omitted: [] },
    notices: [],
    usage: { ...USAGE, costUsd: null },
  };
  return {
    id,
    project: "shop/handbook",
    ref: "main",
    path: "incidents/outage.md",
    kind: "incident",
    blob: "0123456789",
    seen_in: "abcdef0123",
    found_at: Date.now(),
    reviewed_at: Date.now(),
    status: "done",
    decision: "needs_work",
    findings: 1,
    review: JSON.stringify(review),
    cost_usd: null,
  };
}

export function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const candidates = CHROMIUM_PATH ? [CHROMIUM_PATH] : PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return candidates.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/** The flags keep Chromium from contacting anything but the loopback address. */
export function launchChromium(executablePath) {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  return chromium.launch({ executablePath, args });
}
