import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { http } from "msw";
import { setupServer } from "msw/node";
import { expect, onTestFinished, test } from "vitest";
import { type FakeGitlabOptions, startFakeGitlab } from "./index.ts";

const TEN = Array.from({ length: 10 }, (_, index) => `line number ${index + 1}\n`).join("");
const INSERTED = TEN.replace("2\n", "2\ninserted\n");

async function setUp(options: FakeGitlabOptions = {}) {
  const gitlab = await startFakeGitlab({ files: { "a.ts": TEN }, ...options });
  onTestFinished(() => gitlab.close());
  const mr = gitlab.openMergeRequest({ files: { "a.ts": null, "Q&A.ts": INSERTED } });
  const url = `${gitlab.url}/api/v4/projects/group%2Fapp/merge_requests/1`;
  const send = async (method: string, address: string, body?: object, token = gitlab.token) => {
    const headers = { "private-token": token, "content-type": "application/json" };
    const response = await fetch(address, { method, headers, ...(body && { body: JSON.stringify(body) }) });
    return {
      status: response.status,
      headers: response.headers,
      body: response.headers.get("content-type")?.includes("json") ? JSON.parse(await response.text()) : null,
    };
  };
  const api = (method: string, path: string, body?: object, token?: string) => send(method, url + path, body, token);
  const thread = async (lines: object) => {
    const refs = (await api("GET", "")).body.diff_refs;
    const position = { ...refs, position_type: "text", old_path: "a.ts", new_path: "Q&A.ts", ...lines };
    return api("POST", "/discussions", { body: "Look", position });
  };
  const graphql = async (query: string) => (await send("POST", `${gitlab.url}/api/graphql`, { query })).body;
  return { gitlab, mr, url, api, thread, graphql };
}

test("accepts only positions that are in git's diff", async () => {
  const { thread } = await setUp();
  for (const lines of [{ new_line: 3 }, { old_line: 4, new_line: 5 }, { old_line: 10, new_line: 11 }]) {
    expect((await thread(lines)).status).toBe(201);
  }
  const wrong = [{ new_line: 5 }, { old_line: 4 }, { old_line: 5, new_line: 5 }, { old_line: 11, new_line: 12 }];
  for (const lines of [...wrong, { new_line: 3, old_path: "Q&A.ts" }]) {
    expect((await thread(lines)).body.message).toContain("line_code");
  }
});

test("moves a thread with its line, and resolves it in the pusher's name once the line changes", async () => {
  const { gitlab, mr, thread } = await setUp({ settings: { resolveOutdatedThreads: true } });
  await thread({ new_line: 3 });
  mr.push({ "Q&A.ts": `top\n${INSERTED}` });
  gitlab.commitToTarget({ "other.ts": "other\n" });
  const head = mr.rebase();
  expect(mr.discussions()[0]?.notes).toMatchObject([{ resolved: false, position: { new_line: 4, head_sha: head } }]);
  mr.push({ "Q&A.ts": `top\n${TEN}` });
  expect(mr.discussions()[0]?.notes).toMatchObject([
    { resolved_by: { username: "author" }, position: { head_sha: head } },
    { system: true, body: expect.stringContaining("changed this line in [version 4") },
  ]);
});

test("refuses unknown, expired, read-only and job tokens, low roles and strangers", async () => {
  const { gitlab, api } = await setUp();
  const kinds = [{ expired: true }, { scopes: ["read_api"] }, { job: true }, { accessLevel: 20 }, { accessLevel: 0 }];
  const statuses = [];
  for (const token of ["unknown", ...kinds.map((kind) => gitlab.createToken(kind))]) {
    statuses.push((await api("POST", "/approve", {}, token)).status);
  }
  expect(statuses).toEqual([401, 401, 403, 401, 403, 404]);
  expect(gitlab.writes).toEqual([]);
});

test("runs quick actions on create, reply and edit, but not in code", async () => {
  const { gitlab, mr, api } = await setUp();
  const { body: note } = await api("POST", "/notes", { body: "ok /merge\n```\n/close\n```\n\r/APPROVE" });
  expect([note.body, mr.approvedBy()]).toEqual(["ok /merge\n```\n/close\n```", [gitlab.users.bot.username]]);
  expect((await api("POST", `/discussions/${mr.discussions()[0]?.id}/notes`, { body: "/unapprove" })).status).toBe(202);
  await api("PUT", `/notes/${note.id}`, { body: ">>>\n```\n>>>\n/close" });
  expect(gitlab.quickActions.map(({ name }) => name)).toEqual(["approve", "unapprove", "close"]);
  expect((await api("POST", "/notes", { body: "é".repeat(524_289) })).body.message).toContain("too long");
});

test("keeps approvals on Free, and on Premium resets them some reads after a push that changes the patch", async () => {
  const free = await setUp();
  expect((await free.api("POST", "/approve", { sha: "0" })).status).toBe(409);
  expect((await free.api("POST", "/approve")).status).toBe(201);
  free.mr.push({ "b.ts": "b\n" });
  expect((await free.api("POST", "/approve")).status).toBe(401);

  const { gitlab, mr, api } = await setUp({ tier: "premium", approvalResetReads: 1, preparingReads: 1 });
  expect((await api("GET", "")).body.diff_refs).toBeNull();
  mr.approve(gitlab.users.developer);
  mr.rebase();
  expect((await api("GET", "")).body.detailed_merge_status).toBe("approvals_syncing");
  mr.push({ "b.ts": "b\n" });
  expect((await api("GET", "/approvals")).body.approved_by).toHaveLength(1);
  expect(mr.approvedBy()).toEqual([]);
});

test("requests changes and lifts the request", async () => {
  const { gitlab, mr, api, graphql } = await setUp({ tier: "premium", version: "19.2" });
  const input = `(input: { projectPath: "group/app", iid: "1" }) { errors }`;
  await graphql(`mutation { mergeRequestRequestChanges${input} }`);
  expect(mr.changesRequestedBy()).toEqual([gitlab.users.bot.username]);
  await graphql(`mutation { mergeRequestDestroyRequestedChanges${input} }`);
  expect(mr.changesRequestedBy()).toEqual([]);
  await api("POST", "/draft_notes/bulk_publish", { reviewer_state: "requested_changes" });
  expect((await api("GET", "")).body.detailed_merge_status).toBe("requested_changes");
});

test("gives a job a shallow checkout that can fetch by SHA and by ref", async () => {
  const { gitlab, mr } = await setUp({ urlRoot: "/gitlab" });
  const { dir, env } = mr.job({ depth: 1 });
  const options = { cwd: dir, env: { PATH: process.env["PATH"], GIT_TERMINAL_PROMPT: "0" } };
  const git = async (...args: string[]) => (await promisify(execFile)("git", args, options)).stdout.trim();
  const base = env["CI_MERGE_REQUEST_DIFF_BASE_SHA"] ?? "";
  await expect(git("cat-file", "-t", base)).rejects.toThrow("cat-file");
  await git("fetch", "--depth=1", "origin", base);
  expect(await git("cat-file", "-t", base)).toBe("commit");
  await git("fetch", "origin", "refs/merge-requests/1/merge");
  expect(await git("rev-parse", "FETCH_HEAD")).toBe(mr.job({ event: "merged_result" }).env["CI_COMMIT_SHA"]);
  await expect(git("fetch", `${gitlab.url}/group/app.git`)).rejects.toThrow("Username");
});

test("fails on demand, before or after storing", async () => {
  const { gitlab, mr, api } = await setUp();
  gitlab.fail({ status: 429, retryAfter: 2 });
  gitlab.fail({ status: 502, afterStoring: true });
  gitlab.fail({ reset: true });
  expect((await api("POST", "/notes", { body: "lost" })).headers.get("retry-after")).toBe("2");
  expect((await api("POST", "/notes", { body: "kept" })).status).toBe(502);
  await expect(api("POST", "/notes", { body: "cut" })).rejects.toThrow("fetch failed");
  expect([mr.notes().map(({ body }) => body), gitlab.writes.length]).toEqual([["kept"], 1]);
});

test("takes multipart bodies and pages its lists through msw", async () => {
  const { gitlab, mr, url, api } = await setUp();
  let intercepted = 0;
  const server = setupServer(
    http.all(`${gitlab.url}/*`, ({ request }) => {
      intercepted++;
      return gitlab.handle(request);
    }),
  );
  server.listen();
  onTestFinished(() => server.close());
  for (let count = 0; count < 20; count++) mr.comment(gitlab.users.author, "Noise");
  const body = new FormData();
  body.set("body", "two\nlines");
  await fetch(`${url}/notes`, { method: "POST", headers: { "private-token": gitlab.token }, body });
  const page = await api("GET", "/notes");
  expect([page.body.length, page.body[0].body, page.headers.get("x-next-page")]).toEqual([20, "two\nlines", "2"]);
  expect(intercepted).toBe(2);
});
