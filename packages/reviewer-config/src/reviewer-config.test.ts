import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { aReport, testPlugin } from "@opencode-reviewer/testkit";
import { expect, it, onTestFinished, vi } from "vitest";
import { reviewerConfig } from "./reviewer-config.ts";

const TOKEN = "control-token-0123456789";
const OFF = { providers: { house: { enabled: false } } };
const PATIENTLY = { timeout: 20_000 };

/** Answers with `plane.reply`, and never when that is "hang". */
async function aPlane(reply) {
  const plane = { reply, requests: [], url: "" };
  const server = createServer((request, response) => {
    plane.requests.push({ path: request.url, ...request.headers });
    if (plane.reply === "hang") return;
    const { status = 200, headers = {}, body = "" } = plane.reply;
    if (headers.etag && headers.etag === request.headers["if-none-match"]) response.writeHead(304).end();
    else response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  plane.url = `http://127.0.0.1:${server.address().port}`;
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return Object.assign(plane, { close });
}

function aCache() {
  const dir = mkdtempSync(join(tmpdir(), "routing-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return { XDG_CACHE_HOME: dir };
}

async function start({ url }, env = {}) {
  const plugin = await testPlugin(reviewerConfig({ url }), { env: { REVIEWER_CONTROL_TOKEN: TOKEN, ...env } });
  const finish = () => plugin.assembly.listeners[0]({ type: "review.finished", report: aReport() });
  onTestFinished(finish);
  return { ...plugin, finish, routing: plugin.assembly.routingSource };
}

it("polls with the ETag, answers from memory, and keeps the last good routing with one warning", async () => {
  const plane = await aPlane({ body: {}, headers: { etag: '"1"' } });
  const { routing, warnings, secrets } = await start(plane);
  expect(routing()).toEqual({});
  expect(plane.requests).toMatchObject([{ path: "/v1/routing", authorization: `Bearer ${TOKEN}` }]);
  expect(secrets.redact(TOKEN)).toBe("[redacted]");

  await vi.waitFor(() => expect(plane.requests[1]?.["if-none-match"]).toBe('"1"'), PATIENTLY);
  plane.reply = { body: OFF, headers: { etag: '"2"' } };
  await vi.waitFor(() => expect(routing()).toEqual(OFF), PATIENTLY);
  expect(warnings).toEqual([]);

  plane.reply = { status: 503 };
  const asked = plane.requests.length;
  await vi.waitFor(() => expect(plane.requests.length).toBeGreaterThan(asked + 1), PATIENTLY);
  plane.reply = { body: {} };
  expect(routing()).toEqual(OFF);
  await vi.waitFor(() => expect(routing()).toEqual({}), PATIENTLY);
  expect(warnings).toEqual([expect.stringContaining("HTTP 503. Using the last good routing.")]);
});

it("stops polling when the review has finished", async () => {
  const [finished, running] = [await aPlane({ body: {} }), await aPlane({ body: {} })];
  await (await start(finished)).finish();
  await start(running);
  await vi.waitFor(() => expect(running.requests.length).toBeGreaterThan(1), PATIENTLY);
  expect(finished.requests).toHaveLength(1);
});

it("ignores keys that a newer control plane adds", async () => {
  const body = { quotas: 1, providers: { house: { enabled: false, why: "x" } }, models: { huge: 1, top: ["a/b"] } };
  const { routing, warnings } = await start(await aPlane({ body }));
  expect([routing(), warnings]).toEqual([{ ...OFF, models: { top: ["a/b"] } }, []]);
});

it.each([
  ["hang", "no answer in 2 s"],
  [{ status: 401 }, "refused the token"],
  [{ status: 304 }, "HTTP 304"],
  [{ body: "<html>Sign in</html>" }, "not a routing document"],
  [{ body: "" }, "not a routing document"],
  [{ body: [] }, "not a routing document"],
  [{ body: { error: "busy" } }, "not a routing document"],
  [{ body: { providers: { house: { enabled: "no" } } } }, "not a routing document"],
])("uses an earlier run's routing after the reply %j", async (reply, problem) => {
  const [plane, cache] = [await aPlane({ body: OFF }), aCache()];
  await (await start(plane, cache)).finish();
  plane.reply = reply;
  const { routing, warnings } = await start(plane, cache);
  expect(routing()).toEqual(OFF);
  expect(warnings).toEqual([expect.stringMatching(`${problem}.*last good routing, from 20`)]);
});

it("uses the local routing when the cache is another address's, damaged or from another release", async () => {
  const [plane, other, cache] = [await aPlane({ body: OFF }), await aPlane({ status: 500 }), aCache()];
  await (await start(plane, cache)).finish();
  expect((await start(other, cache)).routing()).toBeUndefined();

  plane.close();
  const folder = join(cache.XDG_CACHE_HOME, "opencode-reviewer");
  for (const text of ["{", JSON.stringify({ version: 2, savedAt: new Date(), routing: OFF })]) {
    writeFileSync(join(folder, readdirSync(folder)[0]), text);
    const { routing, warnings } = await start(plane, cache);
    expect([routing(), warnings]).toEqual([undefined, [expect.stringMatching(/connection failed.*local routing/)]]);
  }
});

it("works where the cache cannot be written", async () => {
  const file = join(aCache().XDG_CACHE_HOME, "file");
  writeFileSync(file, "");
  const { routing, warnings } = await start(await aPlane({ body: OFF }), { XDG_CACHE_HOME: file });
  expect([routing(), warnings]).toEqual([OFF, []]);
});

it("follows no redirect", async () => {
  const elsewhere = await aPlane({ body: OFF });
  const { warnings } = await start(await aPlane({ status: 307, headers: { location: elsewhere.url } }));
  expect([elsewhere.requests, warnings]).toEqual([[], [expect.stringContaining("it redirects")]]);
});

it.each([undefined, " ", "two\nlines"])("warns of the token %j, and asks nothing", async (token) => {
  const plane = await aPlane({ body: OFF });
  const { warnings } = await start(plane, { REVIEWER_CONTROL_TOKEN: token });
  expect([plane.requests, warnings]).toEqual([[], [expect.stringContaining("REVIEWER_CONTROL_TOKEN")]]);
});
