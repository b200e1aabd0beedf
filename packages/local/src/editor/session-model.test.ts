import { describe, expect, it } from "vitest";
import { borrowModel } from "./session-model.ts";

function aSession({ npm = "@ai-sdk/anthropic", url = "", key = "stored-key", options = {}, ...more } = {}) {
  const model = {
    id: "alias",
    api: { id: "big", npm, url },
    capabilities: { reasoning: false },
    cost: { input: 0, output: 0, cache: { read: 0, write: 0 } },
    limit: { context: 0, output: 0 },
    ...more,
  };
  return { provider: { id: "house", key, options }, model };
}

describe("borrowModel", () => {
  it("keeps secrets out of the configuration, and carries limits and prices", () => {
    const session = aSession({
      options: { apiKey: "own-key", baseURL: "https://${HOST}/v1", headers: { "X-Title": "app", "x-pass": "secret" } },
      cost: { input: 3, output: 15, cache: { read: 0.3, write: 0 } },
      limit: { context: 400_000, input: 272_000, output: 128_000 },
    });
    const { config, env } = borrowModel(session, { HOST: "models.example.com" });
    expect(config.providers.house).toEqual({
      api: "anthropic",
      baseUrl: "https://models.example.com/v1",
      apiKeyEnv: "REVIEWER_SESSION_KEY",
      headers: { "X-Title": "app" },
      headersEnv: { "x-pass": "REVIEWER_SESSION_HEADER_1" },
      models: {
        big: { context: 272_000, output: 8_000, reasoning: false, price: { input: 3, output: 15, cacheRead: 0.3 } },
      },
    });
    expect(env).toEqual({ REVIEWER_SESSION_KEY: "own-key", REVIEWER_SESSION_HEADER_1: "secret" });
  });

  it("goes where the vendor's adapter would, and does not call an unpriced model free", () => {
    const { config, env } = borrowModel(aSession(), { ANTHROPIC_BASE_URL: "https://proxy.example.com/v1" });
    expect(config.providers.house.baseUrl).toBe("https://proxy.example.com/v1");
    expect(config.providers.house.models).toEqual({ big: { context: 128_000, output: 8_000, reasoning: false } });
    expect(env).toEqual({ REVIEWER_SESSION_KEY: "stored-key" });
  });

  it.each([
    [{ options: { apiKey: "opencode-oauth-dummy-key" } }, "signed in with OAuth"],
    [{ url: "https://example.com", options: { apiKey: "", fetch } }, "signed in with OAuth"],
    [{ key: "" }, "has no API key"],
    [{ npm: "@ai-sdk/amazon-bedrock" }, "uses @ai-sdk/amazon-bedrock"],
  ])("refuses %j", (settings, problem) => {
    expect(() => borrowModel(aSession(settings), {})).toThrow(problem);
  });
});
