import * as fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrate } from "../db/migrate.ts";
import { openSqlite } from "../node/sqlite.ts";
import { aFinding, aFinish, anAgent, aStart, usage } from "./events.fixture.ts";
import { ingest } from "./ingest.ts";
import { DAY_MS } from "./period.ts";
import { pruneTracker } from "./retention.ts";
import { actedOn, breakdown, knownRoutes, listProjects, overview } from "./stats.ts";

const now = Date.parse("2026-03-10T12:00:00Z");
const ago = (days) => ({ startedAt: now - days * DAY_MS });

async function holding(...batches) {
  const db = openSqlite(":memory:");
  onTestFinished(() => db.close());
  await migrate(db);
  for (const events of batches) await ingest(db, events);
  return db;
}

const url = "https://gitlab.example.com/shop/cart/-/merge_requests/1";
const EVENTS = [
  aStart("running", ago(0)),
  aFinish("early", ago(3)),
  aFinish("first", { ...ago(2), url, findings: [aFinding("a", "open", { rule: "no-eval" }), aFinding("b")] }),
  aFinish("second", {
    ...ago(0),
    url,
    tier: "full",
    decision: "incomplete",
    override: { by: "maintainer", reason: "Outage" },
    usage: usage(null),
    agents: [anAgent("docs", "lab/new", null)],
    findings: [aFinding("a", "fixed", { rule: "no-eval" }), aFinding("b", "dismissed")],
  }),
];

describe.each([undefined, "shop/cart"])("the figures with the project %s", (project) => {
  const filter = { days: 3, now, project };

  test("cover the period's finished reviews, and keep unknown costs apart", async () => {
    const db = await holding(EVENTS, project ? [aFinish("other", { ...ago(0), project: "shop/till" })] : []);
    expect(await overview(db, filter)).toEqual({
      count: 2,
      unfinished: 1,
      totalCostUsd: 0.25,
      unpriced: 1,
      costUsd: { median: 0.25, p90: 0.25, p99: 0.25 },
      durationMs: { median: 45_000, p90: 45_000, p99: 45_000 },
      cacheHitRate: 0.625,
      findingsPerReview: 1,
      incompleteRate: 0.5,
      breakGlassRate: 0.5,
      days: [
        { day: "2026-03-08", reviews: 1, decisions: { approved: 1 }, costUsd: 0.25 },
        { day: "2026-03-09", reviews: 0, decisions: {}, costUsd: 0 },
        { day: "2026-03-10", reviews: 1, decisions: { incomplete: 1 }, costUsd: null },
      ],
    });
    const names = { tier: ["lite", "full"], agent: ["security", "docs"], model: ["house/big", "lab/new"] };
    for (const [dimension, [priced, unpriced]] of Object.entries(names)) {
      expect(await breakdown(db, filter, dimension)).toMatchObject([
        { name: priced, count: 1, totalCostUsd: 0.25, costUsd: { median: 0.25 } },
        { name: unpriced, count: 1, totalCostUsd: null, costUsd: null },
      ]);
    }
    expect(await breakdown(db, filter, "project")).toMatchObject([{ name: "shop/cart", costUsd: { p99: 0.25 } }]);
  });

  test("count a finding once, as its latest review left it, in any order of events", async () => {
    const twice = [...EVENTS, ...EVENTS];
    const property = fc.asyncProperty(fc.shuffledSubarray(twice, { minLength: twice.length }), async (events) => {
      const db = await holding(...events.map((event) => [event]));
      expect(await actedOn(db, filter, "agent")).toEqual([
        { name: "security", findings: 2, fixed: 1, dismissed: 1, accepted: 0, withdrawn: 0, open: 0, rate: 0.5 },
      ]);
      expect(await actedOn(db, filter, "rule")).toMatchObject([{ name: "no-eval", findings: 1, rate: 1 }]);
      expect(await overview(db, filter)).toMatchObject({ count: 2, totalCostUsd: 0.25 });
    });
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });

  test("are unknown, not 0, without reviews", async () => {
    const db = await holding();
    expect(await overview(db, filter)).toMatchObject({ count: 0, totalCostUsd: null, incompleteRate: null });
    expect(await breakdown(db, filter, "project")).toEqual([]);
  });

  test("have percentiles within 10% of the true ones", async () => {
    const durations = fc.array(fc.integer({ min: 0, max: 1_500_000 }), { minLength: 1, maxLength: 100, size: "max" });
    const property = fc.asyncProperty(durations, async (values) => {
      const db = await holding(values.map((durationMs, at) => aFinish(`r${at}`, { ...ago(at % 3), durationMs })));
      const { durationMs } = await overview(db, filter);
      for (const [name, percent] of Object.entries({ median: 50, p90: 90, p99: 99 })) {
        const exact = values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
        expect(Math.abs(durationMs[name] - exact)).toBeLessThanOrEqual(exact / 10);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });
});

test("lists the routes and projects that it has seen", async () => {
  const db = await holding(EVENTS, [aFinish("other", { project: "a/quiet" })]);
  expect(await listProjects(db, 5)).toEqual(["shop/cart", "a/quiet"]);
  expect(await knownRoutes(db)).toEqual({
    providers: ["house", "lab"],
    models: ["house/big", "lab/new"],
    agents: ["docs", "security"],
  });
});

test("retention leaves no row of an expired review", async () => {
  const db = await holding(EVENTS);
  await pruneTracker({ db, settings: { retentionDays: 1 }, now: () => now + 2 * DAY_MS });
  const rollups = ["daily_totals", "daily_buckets", "daily_findings", "daily_decisions"];
  for (const table of ["reviews", "review_agents", "findings", ...rollups]) {
    expect(await db.query.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});
