import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { resolveModels } from "../index.ts";
import { createModelCall } from "../model-call.ts";

// The scripted model server speaks neither of these protocols.
it.each([
  {
    api: "openai" as const,
    url: "/v1/responses",
    headers: { authorization: "Bearer key" },
    events: [
      { type: "response.output_item.added", output_index: 0, item: { type: "message", id: "m" } },
      { type: "response.output_text.delta", item_id: "m", output_index: 0, delta: "Hello." },
      { type: "response.output_item.done", output_index: 0, item: { type: "message", id: "m" } },
      { type: "response.completed", response: { usage: { input_tokens: 10, output_tokens: 5 } } },
    ],
  },
  {
    api: "google" as const,
    url: "/v1/models/big:streamGenerateContent?alt=sse",
    headers: { "x-goog-api-key": "key" },
    events: [
      {
        candidates: [{ content: { role: "model", parts: [{ text: "Hello." }] }, finishReason: "STOP" }],
        usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 2, thoughtsTokenCount: 3 },
      },
    ],
  },
])("speaks the $api protocol", async ({ api, url, headers, events }) => {
  const requests: Pick<IncomingMessage, "url" | "headers">[] = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    response.writeHead(200, { "content-type": "text/event-stream", connection: "close" });
    response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const house = { api, baseUrl, apiKeyEnv: "KEY", models: { big: { context: 9_000 } } };
  const call = createModelCall(resolveModels({ providers: { house } }, { KEY: "key" }));
  expect(await call({ agent: "doctor", model: "light", messages: [{ role: "user", text: "Hello?" }] })).toMatchObject({
    text: "Hello.",
    complete: true,
    usage: { inputTokens: 10, outputTokens: 5 },
  });
  expect(requests).toMatchObject([{ url, headers }]);
});
