import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { eventsOf, REVIEWS, writeTenfold } from "./fleet-data.ts";
import { medians, seconds, type Row } from "./measure.ts";
import { BIN } from "./review-run.ts";

const TOKENS = { REVIEWER_ADMIN_TOKEN: "bench-admin-token", REVIEWER_CONTROL_TOKEN: "bench-control-token" };
const DATABASE = "control-plane.sqlite";
const ROUNDS = 7;
const PAGES = [
  "/?days=30",
  "/?days=30&project=group/project-0",
  "/reviews",
  "/reviews?project=group/project-0&decision=skipped",
  "/reviews/first",
  "/routing",
  "/documents",
  "/metrics",
];

interface Plane {
  /** Resolves to the milliseconds until the whole answer was read. */
  time(path: string, body?: unknown): Promise<number>;
  stop(): Promise<unknown>;
}

/** The control plane with a month of reviews from 5,000 projects, and on request with ten times as many. */
export async function* fleet(tenfold: boolean = false): AsyncIterable<Row> {
  const dir = mkdtempSync(join(tmpdir(), "bench-"));
  const planes: Plane[] = [];
  try {
    const month = await serve(dir);
    planes.push(month);
    const now = Date.now();
    const batchMs = await inParallel(REVIEWS / 50, 2, async (batch) => {
      const events = Array.from({ length: 50 }, (_, index) => eventsOf(batch * 50 + index, now)).flat();
      await month.time("/v1/events", { events });
    });
    const megabytes = Math.round(statSync(join(dir, DATABASE)).size / 1e6);
    yield ingestRow(`100 a request, seeding ${megabytes} MB in ${seconds(batchMs)}`, REVIEWS * 2, batchMs);

    for (const page of PAGES) {
      const { ms } = await medians(ROUNDS, { ms: () => month.time(page) });
      yield {
        measure: `\`${page}\`, 130,000 reviews`,
        result: `${ms.toFixed(0)} ms`,
        target: "≤ 300 ms",
        met: ms <= 300,
      };
    }

    const singleMs = await inParallel(2_500, 16, async (index) => {
      for (const event of eventsOf(REVIEWS + index, now)) await month.time("/v1/events", { events: [event] });
    });
    yield ingestRow("one a request, 16 clients", 5_000, singleMs);
    if (!tenfold) return;

    mkdirSync(join(dir, "tenfold"));
    // Blocking this process would leave it with connections that the server has closed meanwhile.
    await month.stop();
    writeTenfold(join(dir, DATABASE), join(dir, "tenfold", DATABASE));
    const [small, large] = [await serve(dir), await serve(join(dir, "tenfold"))];
    planes.push(small, large);
    for (const page of PAGES) {
      const ms = await medians(ROUNDS, { small: () => small.time(page), large: () => large.time(page) });
      const growth = ms.large / ms.small;
      yield {
        measure: `\`${page}\`, ten times as many`,
        result: `${ms.large.toFixed(0)} ms against ${ms.small.toFixed(0)} ms: ${growth.toFixed(1)}×`,
        target: "≤ 10×",
        met: growth <= 10,
      };
    }
  } finally {
    await Promise.all(planes.map((plane) => plane.stop()));
    rmSync(dir, { recursive: true, force: true });
  }
}

function ingestRow(how: string, events: number, ms: number): Row {
  const rate = Math.round((events * 1000) / ms);
  return { measure: `Ingest, ${how}`, result: `${rate} events/s`, target: "≥ 500", met: rate >= 500 };
}

/** Resolves to the milliseconds that all tasks took. */
async function inParallel(tasks: number, clients: number, run: (task: number) => Promise<void>): Promise<number> {
  const startedAt = performance.now();
  let next = 0;
  await Promise.all(
    Array.from({ length: clients }, async () => {
      while (next < tasks) await run(next++);
    }),
  );
  return performance.now() - startedAt;
}

async function serve(dataDir: string): Promise<Plane> {
  const child = spawn(process.execPath, [BIN, "serve", "--port", "0", "--data-dir", dataDir], {
    env: TOKENS,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const printed: unknown[] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  const url = /http:\S+/.exec(String(printed[0]))?.[0];
  if (!url) throw new Error("The control plane did not start.");
  return {
    async time(path, body) {
      const startedAt = performance.now();
      const response = await fetch(url + path, {
        redirect: "manual",
        headers: { authorization: `Bearer ${TOKENS.REVIEWER_ADMIN_TOKEN}`, "content-type": "application/json" },
        ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
      });
      const text = await response.text();
      if (response.status !== 200) throw new Error(`${path} answered ${response.status}: ${text}`);
      return performance.now() - startedAt;
    },
    stop() {
      child.kill("SIGKILL");
      return closed;
    },
  };
}
