import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { aFinding, aReport, testPlugin } from "@opencode-reviewer/testkit";
import { expect, it, onTestFinished } from "vitest";
import webhook from "./index.ts";

const SECRET = "signing-key-0123456789";

async function deliver(respond, options = {}) {
  const received = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => respond(response, received.push({ headers: request.headers, body })));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const plugin = await testPlugin(webhook({ url, ...options }), { env: { REVIEW_WEBHOOK_SECRET: SECRET } });
  const [listener] = plugin.assembly.listeners;
  await listener({ type: "review.started", project: "shop/api" });
  await listener({ type: "review.finished", report: aReport({ findings: [aFinding()] }) });
  return { ...plugin, received };
}

it("posts the result once, signed, and masks the key", async () => {
  const { received, warnings, secrets } = await deliver((response) => response.end());
  expect(received).toHaveLength(1);
  const [{ headers, body }] = received;
  const signature = createHmac("sha256", SECRET).update(`${headers["x-review-timestamp"]}.${body}`).digest("hex");
  expect(headers["x-review-signature"]).toBe(`sha256=${signature}`);
  expect(JSON.parse(body)).toMatchObject({ project: "shop/api", decision: "approved", findings: [{ line: 13 }] });
  expect(warnings).toEqual([]);
  expect(secrets.redact(SECRET)).toBe("[redacted]");
});

it("warns of a refusal, and gives up on a silent receiver", async () => {
  expect((await deliver((response) => response.writeHead(503).end())).warnings).toEqual([expect.stringMatching(/503/)]);
  expect((await deliver(() => {}, { timeoutMs: 50 })).warnings).toEqual([expect.stringMatching(/timeout/)]);
});

it("does not start without a key", async () => {
  await expect(testPlugin(webhook({ url: "https://hooks.example.com/" }))).rejects.toThrow("REVIEW_WEBHOOK_SECRET");
});
