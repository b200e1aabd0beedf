export const usage = (costUsd) => ({
  requests: 2,
  inputTokens: 100,
  outputTokens: 50,
  cacheReadTokens: 250,
  cacheWriteTokens: 50,
  costUsd,
});

export const anAgent = (agent, model, costUsd) => ({ agent, model, durationMs: 20_000, usage: usage(costUsd) });

export const aFinding = (id, status = "open", more = {}) => ({
  id,
  agent: "security",
  severity: "warning",
  file: "src/sum.ts",
  title: "Loop reads past the end",
  status,
  ...more,
});

export const aStart = (reviewId, more = {}) => ({
  type: "review.started",
  reviewId,
  startedAt: Date.now(),
  project: "shop/cart",
  title: "Sum the items",
  head: "0123abc",
  ...more,
});

export const aFinish = (reviewId, more = {}) => ({
  ...aStart(reviewId),
  type: "review.finished",
  decision: "approved",
  tier: "lite",
  durationMs: 45_000,
  incomplete: false,
  usage: usage(0.25),
  agents: [anAgent("security", "house/big", 0.25)],
  findings: [],
  ...more,
});
