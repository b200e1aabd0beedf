import { expect, test } from "vitest";
import { startCli, temporaryFolder } from "./cli.fixture.ts";

const env = { REVIEWER_ADMIN_TOKEN: "admin-token-0123456789", REVIEWER_CONTROL_TOKEN: "control-token-0123456789" };
const headers = { authorization: `Bearer ${env.REVIEWER_ADMIN_TOKEN}`, "content-type": "application/json" };
const usage = { requests: 1, inputTokens: 9, outputTokens: 3, cacheReadTokens: 0, cacheWriteTokens: 0, costUsd: 0.5 };
const BATCH = 10;

async function serve(dataDir) {
  const cli = startCli(["serve", "--port", "0", "--data-dir", dataDir], { env });
  await expect.poll(() => cli.output.stdout || cli.output.stderr, { timeout: 30_000 }).toMatch(/listening on \S+\n/);
  return { ...cli, url: /http:\S+/.exec(cli.output.stdout)[0] };
}

const aFinish = (reviewId) => ({
  type: "review.finished",
  reviewId,
  startedAt: Date.now(),
  project: "shop/cart",
  title: "Sum the items",
  head: "0123abc",
  decision: "approved",
  tier: "lite",
  durationMs: 1000,
  incomplete: false,
  usage,
  agents: [{ agent: "security", model: "house/big", durationMs: 900, usage }],
  findings: [],
});

test("every acknowledged event survives SIGKILL during ingest, and no batch is half stored", async () => {
  const dataDir = temporaryFolder();
  const first = await serve(dataDir);
  const acknowledged = [];
  const sendUntilKilled = async (client) => {
    for (let batch = 0; !first.child.killed; batch++) {
      const ids = Array.from({ length: BATCH }, (_, index) => `${client}-${batch}-${index}`);
      const body = JSON.stringify({ events: ids.map(aFinish) });
      const response = await fetch(`${first.url}/v1/events`, { method: "POST", headers, body }).catch(() => null);
      if (!response) return;
      expect(response.status).toBe(200);
      if (acknowledged.push(...ids) >= 300) first.child.kill("SIGKILL");
    }
  };
  await Promise.all(["a", "b", "c", "d", "e", "f"].map(sendUntilKilled));
  await first.done;
  expect(first.child.signalCode).toBe("SIGKILL");

  const { url } = await serve(dataDir);
  const { reviews } = await (await fetch(`${url}/v1/reviews?limit=500`, { headers })).json();
  expect(reviews.map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  expect(reviews.length % BATCH).toBe(0);
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
  expect(metrics).toContain(`reviews_total{tier="lite",decision="approved"} ${reviews.length}\n`);
  expect(metrics).toContain(`model_requests_total{agent="security",model="house/big"} ${reviews.length}\n`);
}, 60_000);
