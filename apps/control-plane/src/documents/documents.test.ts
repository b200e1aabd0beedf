import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { CONTROL_TOKEN, RUNTIMES, startPlane } from "../plane.fixture.ts";
import {
  BREACH,
  CLEAN,
  INDEX,
  MODEL_KEY,
  PUBLIC_URL,
  startSurroundings,
  type Surroundings,
} from "./documents.fixture.ts";
import type { DocumentSummary, StoredDocumentReview } from "./store.ts";

describe.each(RUNTIMES)("document reviews on %s", (runtime) => {
  let world: Surroundings;
  let plane: Awaited<ReturnType<typeof startPlane>>;
  beforeAll(async () => {
    world = await startSurroundings();
    plane = await startPlane(runtime, world.env());
  }, 60_000);
  afterAll(() => Promise.all([plane.close(), world.close()]));
  beforeEach(() => {
    world.script = () => CLEAN;
    world.model.requests.length = 0;
  });

  const json = async <Body>(method: string, path: string): Promise<Body> =>
    (await (await plane.call(method, path)).json()) as Body;
  const versionsOf = async (path: string): Promise<DocumentSummary[]> =>
    (await json<{ documents: DocumentSummary[] }>("GET", "/v1/documents")).documents.filter((one) => one.path === path);
  const latest = async (path: string): Promise<StoredDocumentReview> =>
    json("GET", `/v1/documents/${(await versionsOf(path))[0]?.id}`);
  const rerun = (id: string): Promise<StoredDocumentReview> => json("POST", `/v1/documents/${id}/rerun`);
  const commentsOn = (commit: string): string[] =>
    world.gitlab.commitComments.filter(({ sha }) => sha === commit).map(({ note }) => note);

  it("reviews a merged version once, with one note, through overlapping runs, a 502 and a rerun", async () => {
    const mr = world.gitlab.openMergeRequest({ files: { "specs/export.md": `# Export\n\nKey: ${MODEL_KEY}\n` } });
    mr.merge();
    world.script = () => BREACH;
    world.gitlab.fail({ match: ({ method }) => method === "POST", status: 502, afterStoring: true });
    await Promise.all([plane.runScheduled(), plane.runScheduled()]);
    await plane.runScheduled();

    const stored = await latest("specs/export.md");
    expect(stored).toMatchObject({ status: "done", decision: "needs_work", commit: mr.head, costUsd: 0.1 });
    expect(stored).toMatchObject({ mergeRequest: mr.iid, note: "posted", findings: 1 });
    expect(stored.review?.findings[0]?.rule?.slug).toBe("name-a-rollback");
    expect(world.model.requests.map(({ text }) => text)).toEqual([expect.stringContaining("Key: [redacted]")]);

    world.script = () => CLEAN;
    expect(await rerun(stored.id)).toMatchObject({ status: "done", decision: "ready", costUsd: 0.2 });
    expect(mr.notes()).toHaveLength(1);
    expect(mr.notes()[0]?.body).toContain(`${PUBLIC_URL}/documents/${stored.id}`);
    expect(mr.notes()[0]?.body).toContain("**Needs work** (1 finding)");
  });

  it("comments on the commit of a direct push, inertly, and reviews a change but not a move", async () => {
    const path = "specs/@all [a](b) & é\n/close.md";
    world.gitlab.fail({ match: ({ method }) => method === "POST", status: 502, afterStoring: true });
    const first = world.gitlab.commitToTarget({ [path]: "# One\n", "specs/chart.png": "x", "other/x.md": "# X\n" });
    await plane.runScheduled();
    const second = world.gitlab.commitToTarget({ [path]: "# Two\n", "specs/moved/one.md": "# One\n" });
    await plane.runScheduled();

    expect(await versionsOf(path)).toMatchObject([{ commit: second, mergeRequest: null }, { commit: first }]);
    expect(world.model.requests).toHaveLength(2);
    expect(commentsOn(second)).toHaveLength(1);
    expect(commentsOn(first)).toEqual([expect.stringContaining("specs/`@all` \\[a\\](b) & é /close.md: **Ready**")]);
  });

  it("obeys the routing, and waits while it leaves no model", async () => {
    const route = (providers: object): Promise<Response> => plane.call("PUT", "/v1/routing", { body: { providers } });
    world.gitlab.commitToTarget({ "specs/routed.md": "# Routed\n" });
    await route({ house: { enabled: false }, other: { enabled: false } });
    await plane.runScheduled();
    const waiting = await latest("specs/routed.md");
    expect(waiting).toMatchObject({ status: "pending", attempts: 0 });
    expect(waiting.error).toContain("The routing leaves no model");

    await route({ house: { enabled: false } });
    await plane.runScheduled();
    await route({});
    expect(world.model.requests.map(({ model }) => model)).toEqual(["spare"]);
    expect(await latest("specs/routed.md")).toMatchObject({ status: "done", error: null });
  });

  it("reviews nothing while the standards cannot be loaded", async () => {
    for (const index of [null, "<html>Sign in</html>"]) {
      world.gitlab.commitToTarget({ "specs/early.md": "# Early\n", "index.json": index });
      await plane.runScheduled();
      const stored = await latest("specs/early.md");
      expect(stored).toMatchObject({ status: "pending", decision: null, note: "pending" });
      expect(stored.error).toMatch(index ? /not a standards index/ : /Cannot load the standards.*HTTP 404/);
    }
    expect(world.model.requests).toEqual([]);

    world.gitlab.commitToTarget({ "index.json": INDEX });
    await plane.runScheduled();
    expect((await latest("specs/early.md")).review?.standards.shown).toEqual(["name-a-rollback"]);
  });

  it("tries a failing model three times and an empty document once, and leaves no note", async () => {
    const commit = world.gitlab.commitToTarget({ "specs/unlucky.md": "# Unlucky\n", "specs/empty.md": "\n" });
    world.script = () => ({ status: 401, message: `Bad key ${MODEL_KEY}` });
    for (let run = 0; run < 4; run++) await plane.runScheduled();

    const stored = await latest("specs/unlucky.md");
    expect(stored).toMatchObject({ status: "failed", attempts: 3, decision: null });
    expect(stored.error).toContain("HTTP 401, Bad key [redacted]");
    expect(await latest("specs/empty.md")).toMatchObject({ status: "failed", attempts: 1 });
    expect(world.model.requests).toHaveLength(3);
    expect(commentsOn(commit)).toEqual([]);

    world.script = () => CLEAN;
    expect(await rerun(stored.id)).toMatchObject({ status: "done", note: "posted" });
  });

  it("records a large archive, and reviews five documents a run", async () => {
    const archive = Array.from({ length: 130 }, (_, n): [string, string] => [`specs/old/${n}.md`, `# Old ${n}\n`]);
    world.gitlab.commitToTarget(Object.fromEntries(archive));
    await plane.runScheduled();

    const { documents } = await json<{ documents: DocumentSummary[] }>("GET", "/v1/documents?limit=500");
    expect(documents.filter(({ status }) => status === "pending")).toHaveLength(125);
    expect(world.model.requests).toHaveLength(5);
  });

  it.each([
    ["GET", "/v1/documents", 200],
    ["GET", "/v1/documents?limit=many", 400],
    ["GET", "/v1/documents/unknown", 404],
    ["POST", "/v1/documents/unknown/rerun", 404],
  ])("answers %s %s for the admin token alone", async (method, path, status) => {
    expect((await plane.call(method, path)).status).toBe(status);
    expect((await plane.call(method, path, { token: CONTROL_TOKEN })).status).toBe(403);
    expect((await plane.call(method, path, { token: null })).status).toBe(401);
  });
});
