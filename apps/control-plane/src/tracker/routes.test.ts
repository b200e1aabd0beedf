import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CONTROL_TOKEN, RUNTIMES, startPlane } from "../plane.fixture.ts";
import { aFinding, aFinish, anAgent, aStart, usage } from "./events.fixture.ts";
import { DAY_MS } from "./period.ts";

describe.each(RUNTIMES)("the tracker on %s", { timeout: 60_000 }, (runtime) => {
  let plane;
  beforeAll(async () => void (plane = await startPlane(runtime, { REVIEWER_RETENTION_DAYS: "30" })), 60_000);
  afterAll(() => plane.close());

  const post = (events) => plane.call("POST", "/v1/events", { token: CONTROL_TOKEN, body: { events } });
  const send = async (...events) => expect(await (await post(events)).json()).toEqual({ accepted: events.length });
  const get = async (path) => (await plane.call("GET", path)).json();
  const metrics = async () => (await plane.call("GET", "/metrics")).text();
  const counted = async (...names) => {
    const lines = (await metrics()).split("\n").map((line) => /^opencode_reviewer_(\w+).* (\S+)$/.exec(line) ?? []);
    return names.map((name) => lines.reduce((sum, [, found, value]) => sum + (found === name ? Number(value) : 0), 0));
  };

  test("a CI token reports reviews but cannot read them", async () => {
    expect((await plane.call("POST", "/v1/events", { token: null, body: { events: [] } })).status).toBe(401);
    for (const path of ["/v1/reviews", "/v1/reviews/any", "/metrics"]) {
      expect((await plane.call("GET", path, { token: null })).status).toBe(401);
      expect((await plane.call("GET", path, { token: CONTROL_TOKEN })).status).toBe(403);
    }
  });

  test("a review has no decision or usage until it finishes, and a late start does not undo that", async () => {
    const startedAt = Date.now();
    await send(aStart("life", { startedAt }));
    expect(await get("/v1/reviews/life")).toMatchObject({ decision: null, usage: null, finishedAt: null });
    const finish = aFinish("life", {
      startedAt,
      override: { by: "maintainer", reason: "Outage" },
      findings: [aFinding("b", "open", { rule: "no-eval" }), aFinding("a", "fixed")],
    });
    await send(finish);
    await send(aStart("life", { startedAt }));
    expect(await get("/v1/reviews/life")).toMatchObject({
      project: "shop/cart",
      decision: "approved",
      tier: "lite",
      finishedAt: new Date(startedAt + 45_000).toISOString(),
      findingsCount: 1,
      usage: usage(0.25),
      override: finish.override,
      agents: finish.agents,
      findings: finish.findings,
    });
    expect((await plane.call("GET", "/v1/reviews/absent")).status).toBe(404);
  });

  test("a batch with one malformed event changes nothing", async () => {
    const before = await metrics();
    const response = await post([aFinish("whole"), aFinish("broken", { usage: usage(-1) })]);
    expect(response.status).toBe(400);
    expect((await response.json()).error).toContain("events.1.usage.costUsd");
    expect((await plane.call("GET", "/v1/reviews/whole")).status).toBe(404);
    expect(await metrics()).toBe(before);
  });

  test("pages run newest first and lose no review that started in the same millisecond", async () => {
    const now = Date.now();
    const at = (id, ago, decision) => aFinish(id, { project: "paged", startedAt: now - ago, decision });
    await send(at("p1", 9, "skipped"), at("p2", 5, "approved"), at("p3", 5, "approved"), at("p4", 0, "approved"));
    const ids = ({ reviews }) => reviews.map(({ id }) => id);
    const first = await get("/v1/reviews?project=paged&limit=2");
    const second = await get(`/v1/reviews?project=paged&limit=2&before=${first.next}`);
    expect([ids(first), ids(second), second.next]).toEqual([["p4", "p3"], ["p2", "p1"], undefined]);
    expect(ids(await get("/v1/reviews?project=paged&decision=skipped"))).toEqual(["p1"]);
    for (const query of ["limit=0", "limit=many", "before=yesterday", "decision=maybe"]) {
      expect((await plane.call("GET", `/v1/reviews?${query}`)).status).toBe(400);
    }
  });

  test("order, repeats and concurrency do not change what is counted", async () => {
    const status = fc.constantFrom("open", "fixed", "dismissed");
    const history = fc.array(fc.tuple(status, status), { minLength: 1, maxLength: 4 });
    const scenario = history.chain((reviews) => {
      const indexes = Array.from({ length: reviews.length * 4 }, (_, index) => index >> 1);
      const order = fc.shuffledSubarray(indexes, { minLength: indexes.length });
      return fc.tuple(fc.constant(reviews), order, fc.integer({ min: 1, max: 5 }));
    });
    let run = 0;
    const property = fc.asyncProperty(scenario, async ([reviews, order, batchSize]) => {
      const url = `https://gitlab.example.com/shop/cart/-/merge_requests/${++run}`;
      const events = reviews.flatMap(([a, b], index) => {
        const [id, review] = [`any-${run}-${index}`, { url, startedAt: Date.now() - (9 - index) * DAY_MS }];
        return [aStart(id, review), aFinish(id, { ...review, findings: [aFinding("a", a), aFinding("b", b)] })];
      });
      const names = ["reviews_total", "model_requests_total", "findings_total", "retained_findings"];
      const before = await counted(...names);
      const batches = Map.groupBy(order, (_, position) => Math.floor(position / batchSize));
      await Promise.all([...batches.values()].map((batch) => send(...batch.map((index) => events[index]))));
      const added = (await counted(...names)).map((value, index) => value - before[index]);
      expect(added).toEqual([reviews.length, reviews.length * 2, 2, 2]);
      expect((await get(`/v1/reviews/any-${run}-0`)).findings.map((one) => one.status)).toEqual(reviews.at(-1));
    });
    await fc.assert(property, { seed: 6, numRuns: 8 });
  });

  test("text stays text, and an unknown cost is not 0", async () => {
    const model = 'odd/"a"\\b\nc';
    const title = "'); -- 日本語 🙂";
    await send(aFinish("odd", { title, usage: usage(null), agents: [anAgent("docs", model, null)] }));
    expect(await get("/v1/reviews/odd")).toMatchObject({ title, usage: { costUsd: null } });
    const text = await metrics();
    expect(text).toContain(String.raw`model_requests_total{agent="docs",model="odd/\"a\"\\b\nc"} 2`);
    expect(text).not.toContain('model_cost_usd_total{agent="docs"');
    expect(text).toContain('unpriced_reviews_total{tier="lite"} 1');
    expect(text).not.toContain("shop/cart");
  });

  test("a title that was cut inside an emoji is stored", async () => {
    await send(aFinish("cut", { title: "Ship 🙂".slice(0, -1) }));
    expect((await get("/v1/reviews/cut")).title).toMatch(/^Ship \uFFFD+$/);
  });

  test("retention deletes old reviews, and neither it nor a replay moves the counters", async () => {
    const old = aFinish("old", { startedAt: Date.now() - 32 * DAY_MS, findings: [aFinding("a")] });
    await send(old, aFinish("kept", { startedAt: Date.now() - 29 * DAY_MS }));
    const names = ["retained_findings", "reviews_total", "cost_usd_total", "model_tokens_total", "findings_total"];
    const [retained, ...counters] = await counted(...names);
    await plane.runScheduled();
    await send(old);
    expect((await plane.call("GET", "/v1/reviews/old")).status).toBe(404);
    expect((await plane.call("GET", "/v1/reviews/kept")).status).toBe(200);
    expect(await counted(...names)).toEqual([retained - 1, ...counters]);
  });

  test("the largest review is stored whole, and its names do not grow the metrics without bound", async () => {
    const agents = Array.from({ length: 200 }, (_, index) => anAgent(`agent-${index}`, "house/big", 0.5));
    const findings = Array.from({ length: 300 }, (_, index) => aFinding(`finding-${index}`));
    const [requests] = await counted("model_requests_total");
    await send(aFinish("large", { agents, findings }));
    expect(await get("/v1/reviews/large")).toMatchObject({ agents, findings });
    expect((await metrics()).match(/^opencode_reviewer_model_requests_total/gm)).toHaveLength(201);
    expect(await counted("model_requests_total")).toEqual([requests + 400]);
  });
});
