import { inspect } from "node:util";
import { expect, it } from "vitest";
import { createClient, type GitlabClient } from "./index.ts";

const TOKEN = "not-a-real-token";
const USER = { id: 1, username: "bot" };

type Reply = Response | Error;

function answering(...replies: Reply[]): { client: GitlabClient; urls: string[]; pauses: number[] } {
  const [urls, pauses]: [string[], number[]] = [[], []];
  const client = createClient({
    url: "https://gitlab.test/root/api/v4/",
    token: TOKEN,
    wait: async (ms) => void pauses.push(ms),
    async fetch(url) {
      const reply = replies[Math.min(urls.push(url), replies.length) - 1];
      if (reply instanceof Error) throw reply;
      return reply.clone();
    },
  });
  return { client, urls, pauses };
}

const status = (code: number, headers = {}): Response => new Response(null, { status: code, headers });

it("retries a read with backoff, and obeys Retry-After", async () => {
  const replies = [status(502), new Error("reset"), status(429, { "retry-after": "7" }), status(429)];
  const { client, urls, pauses } = answering(...replies, Response.json(USER));
  expect(await client.currentUser()).toMatchObject({ id: "1" });
  expect(pauses).toEqual([250, 500, 7000, 2000]);
  expect(urls[0]).toBe("https://gitlab.test/root/api/v4/user");
});

it("waits out a whole minute of rate limiting without Retry-After, but not an hour with it", async () => {
  const { client, pauses } = answering(status(429));
  await expect(client.mergeRequest("1", 1).createNote("x")).rejects.toMatchObject({ status: 429 });
  expect(pauses.reduce((sum, ms) => sum + ms)).toBeGreaterThan(60_000);
  const later = answering(status(429, { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }));
  await expect(later.client.currentUser()).rejects.toMatchObject({ status: 429 });
  expect(later.pauses).toEqual([]);
});

it.each([
  { reply: status(502), code: "GITLAB_UNAVAILABLE" },
  { reply: new Error(`bad header ${TOKEN}`), code: "GITLAB_UNREACHABLE" },
  { reply: Response.json({ message: `echo ${TOKEN}` }, { status: 400 }), code: "GITLAB_REFUSED" },
  { reply: status(307, { location: "https://other.test/" }), code: "GITLAB_REDIRECT" },
  { reply: status(301, { location: "/moved" }), code: "GITLAB_REDIRECT" },
  { reply: new Response("<html>Sign in</html>"), code: "GITLAB_BAD_ANSWER" },
])("sends a write once and keeps the token out of $code", async ({ reply, code }) => {
  const { client, urls } = answering(reply);
  const error = await client
    .mergeRequest("1", 1)
    .createNote("x")
    .catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ code, hint: expect.any(String) });
  expect(inspect(error, { depth: null })).not.toContain(TOKEN);
  expect(urls).toHaveLength(1);
});

it("follows a read's redirect within the origin, and pages without a Link header", async () => {
  const { client, urls } = answering(
    status(301, { location: "/moved" }),
    Response.json([], { headers: { "x-next-page": "2" } }),
    Response.json([{ id: "d", notes: [] }]),
  );
  expect(await client.mergeRequest("a/b", 1).discussions()).toHaveLength(1);
  expect(urls[2]).toContain("a%2Fb/merge_requests/1/discussions?per_page=100&page=2");
});

it("takes a missing route for no answer, but not an outage", async () => {
  expect(await answering(status(404)).client.member("1", "2")).toBeUndefined();
  await expect(answering(status(503)).client.member("1", "2")).rejects.toMatchObject({ status: 503 });
});

it("gives up on a server that never answers", async () => {
  const client = createClient({
    url: "https://gitlab.test",
    token: TOKEN,
    timeoutMs: 1,
    wait: async () => {},
    fetch: (_url, { signal }) => new Promise((_, reject) => signal?.addEventListener("abort", reject)),
  });
  await expect(client.currentUser()).rejects.toThrow("timed out");
});
