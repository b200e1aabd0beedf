import { relative } from "node:path";
import type { FakeGitlab } from "@opencode-reviewer/testkit/gitlab";
import { expect, it } from "vitest";
import { aFolder, aGitlab, gitWith, open } from "../gitlab.fixture.ts";

const files = { "b.ts": "b\n" };
const DONE = { status: "done" };
const OPTIONAL_ROUTES = /\/(personal_access_tokens|branches|users|members)\/|\/graphql$/;

function removeRoutes(gitlab: FakeGitlab, routes: RegExp): void {
  gitlab.fail({ match: ({ path }) => routes.test(path), status: 404, times: Infinity });
}

it("waits while a new merge request has no diff_refs", async () => {
  const gitlab = await aGitlab({ preparingReads: 3 });
  const job = gitlab.openMergeRequest({ files }).job();
  const pauses: number[] = [];
  const opened = await open(job, { wait: async (ms) => void pauses.push(ms) });
  expect([opened.base, opened.head.commit]).toEqual([job.env.CI_MERGE_REQUEST_DIFF_BASE_SHA, job.env.CI_COMMIT_SHA]);
  expect(pauses).toHaveLength(3);
});

it("gives up when diff_refs never comes", async () => {
  const gitlab = await aGitlab({ preparingReads: Infinity });
  await expect(open(gitlab.openMergeRequest({ files }).job())).rejects.toMatchObject({ code: "GITLAB_NO_DIFF" });
});

it("fetches by ref from a server that hands out no commit by id", async () => {
  const gitlab = await aGitlab({ fetchById: false });
  const request = gitlab.openMergeRequest({ files });
  const job = request.job({ depth: 1 });
  // From here on, no ref points at the job's head or its base.
  request.push({ "c.ts": "c\n" });
  const tip = gitlab.commitToTarget({ "other.txt": "x\n" });
  const inJob = await open(job);
  const withoutClone = await open({ ...job, dir: aFolder() });

  for (const opened of [inJob, withoutClone]) {
    expect(await opened.git("diff", "--name-only", opened.base, opened.head.commit)).toBe("b.ts");
    expect(await opened.git("show", `${tip}:other.txt`)).toBe("x");
  }
  expect(inJob.commands).toContainEqual(expect.stringMatching(/ fetch .* refs\/heads\/main$/));
  expect(withoutClone.commands).toContainEqual(expect.stringMatching(/ fetch .* refs\/merge-requests\/1\/head$/));
});

it("fetches from an origin that is a local path when the server has no git over HTTP", async () => {
  const gitlab = await aGitlab();
  const job = gitlab.openMergeRequest({ files }).job({ depth: 1 });
  const tip = gitlab.commitToTarget({ "other.txt": "x\n" });
  const mirror = aFolder();
  await gitWith()(["clone", "--mirror", job.env.CI_REPOSITORY_URL, "."], { cwd: mirror });
  removeRoutes(gitlab, /\.git\/|\/branches\//);
  await expect(open(job)).rejects.toMatchObject({ code: "GITLAB_FETCH_FAILED" });

  for (const origin of [mirror, relative(job.dir, mirror)]) {
    await gitWith()(["remote", "set-url", "origin", origin], { cwd: job.dir });
    const opened = await open(job);
    expect(opened).toMatchObject({ target: tip, warnings: [] });
    expect(await opened.git("diff", "--name-only", opened.base, opened.head.commit)).toBe("b.ts");
    expect(await opened.git("show", `${tip}:other.txt`)).toBe("x");
  }
});

it("reads, comments and approves with none of the optional routes, and takes nobody for a Developer", async () => {
  const gitlab = await aGitlab();
  const request = gitlab.openMergeRequest({ files });
  request.comment(gitlab.users.maintainer, "Ship it");
  removeRoutes(gitlab, OPTIONAL_ROUTES);
  const { host } = await open(request.job());
  expect(gitlab.writes).toEqual([]);

  const position = { path: "b.ts", oldPath: "b.ts", newLine: 1 };
  expect(await host.apply({ type: "thread", findingId: "f", position, body: "Bug" })).toEqual(DONE);
  expect(await host.apply({ type: "verdict", approve: true, block: false })).toEqual(DONE);
  const { threads, approvedBy } = await host.read([]);
  expect(threads.map(({ notes }) => notes[0])).toMatchObject([
    { body: "Ship it", trusted: false, author: { developer: false } },
    { body: "Bug", trusted: true },
  ]);
  expect(approvedBy).toMatchObject([{ name: gitlab.users.bot.username }]);
});

it("finds a read-only token that the server does not describe, and only reads in a dry run", async () => {
  const gitlab = await aGitlab();
  const job = gitlab.openMergeRequest({ files }).job({ token: gitlab.createToken({ scopes: ["read_api"] }) });
  removeRoutes(gitlab, OPTIONAL_ROUTES);
  await open(job, { readOnly: true });
  expect(gitlab.requests.filter(({ method, path }) => method !== "GET" && path.startsWith("/api/"))).toEqual([]);
  await expect(open(job)).rejects.toMatchObject({ code: "GITLAB_TOKEN_READ_ONLY", hint: expect.any(String) });
});
