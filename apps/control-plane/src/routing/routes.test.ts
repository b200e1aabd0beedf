import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CONTROL_TOKEN, RUNTIMES, startPlane } from "../plane.fixture.ts";

const OFF = {
  providers: { house: { enabled: false } },
  agents: { security: ["other/big"] },
  models: { top: ["other/big"] },
};

describe.each(RUNTIMES)("routing on %s", (runtime) => {
  let plane;
  beforeAll(async () => void (plane = await startPlane(runtime)));
  afterAll(() => plane.close());
  const read = () => plane.call("GET", "/v1/routing", { token: CONTROL_TOKEN });
  const put = (body, options, query = "") => plane.call("PUT", `/v1/routing${query}`, { body, ...options });

  it("starts empty, and records who changed what", async () => {
    expect(await (await read()).json()).toEqual({});
    expect((await put(OFF, {}, "?author=on-call&note=Outage")).status).toBe(200);
    const current = await read();
    expect([await current.json(), current.headers.get("etag")]).toEqual([OFF, expect.stringContaining('"1"')]);
    expect((await plane.call("GET", "/v1/routing", { headers: { "if-none-match": 'W/"1"' } })).status).toBe(304);

    const { versions } = await (await plane.call("GET", "/v1/routing/history")).json();
    expect(versions).toMatchObject([{ version: 1, author: "on-call", note: "Outage" }]);
    expect(versions[0].changes).toEqual([
      "Switched house off.",
      "Routed the tier top to other/big.",
      "Routed the agent security to other/big.",
    ]);
  });

  it("lets one of several edits of the same version through", async () => {
    const headers = { "if-match": (await read()).headers.get("etag") };
    const answers = await Promise.all(
      ["a", "b", "c", "d"].map((name) => put({ providers: { [name]: {} } }, { headers })),
    );
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 412, 412, 412]);
    expect(await (await read()).json()).toEqual(await answers.find(({ ok }) => ok).json());
  });

  it("rolls back as a new version", async () => {
    const rollBack = (to) => plane.call("POST", "/v1/routing/rollback", { body: { to } });
    const rolled = await rollBack(1);
    expect([await rolled.json(), rolled.headers.get("etag")]).toEqual([OFF, expect.stringContaining('"3"')]);
    expect((await rollBack(99)).status).toBe(404);
  });

  it.each([
    { name: "no token", status: 401, body: {}, token: null },
    { name: "a wrong token", status: 401, body: {}, token: "wrong" },
    { name: "the CI token", status: 403, body: {}, token: CONTROL_TOKEN },
    { name: "a foreign tag", status: 412, body: {}, headers: { "if-match": '"abc"' } },
    { name: "broken JSON", status: 400, body: "{" },
    { name: "a misspelt key", status: 400, body: { provider: {} } },
    { name: "a wrong type", status: 400, body: { providers: { house: { enabled: "no" } } } },
    { name: "an empty chain", status: 400, body: { agents: { security: [] } } },
    { name: "a model with no provider", status: 400, body: { models: { top: ["big"] } } },
    { name: "an oversized body", status: 413, body: `{${" ".repeat(1024 * 1024)}}` },
  ])("changes nothing for $name", async ({ status, body, ...options }) => {
    const answer = await put(body, options);
    expect([answer.status, await answer.json()]).toEqual([status, { error: expect.any(String) }]);
    expect(await (await read()).json()).toEqual(OFF);
  });

  it("answers /healthz alone without a token", async () => {
    const statuses = await Promise.all(
      ["/healthz", "/v1/routing", "/v1/routing/history"].map((path) => plane.call("GET", path, { token: null })),
    );
    expect(statuses.map(({ status }) => status)).toEqual([200, 401, 401]);
  });
});
