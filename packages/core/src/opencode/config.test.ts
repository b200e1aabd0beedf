import { describe, expect, it } from "vitest";
import { Registry } from "../plugin/registry.ts";
import { assembleOpenCodeConfig, serializeOpenCodeConfig, withoutSecrets } from "./config.ts";

function assemble(contributions) {
  const assembly = { ...new Registry().assembly, ...contributions };
  return assembleOpenCodeConfig(assembly, {
    guard: ["file:///guard.ts", { token: "t0" }],
    roots: ["/w"],
    inactivityMs: 9,
  });
}

const provider = { id: "house", adapter: "sdk", models: { big: { context: 1000, output: 100 } } };

describe("opencode.json", () => {
  it("lets plugins allow MCP tools and nothing that writes", () => {
    const config = assemble({
      agents: [{ id: "build" }],
      mcpServers: [{ id: "wiki", url: "http://wiki.test" }],
      tools: new Map([["build", ["wiki_*", "bash", "*", "edit"]]]),
    });
    expect(config.agent["review-build"].permission).toEqual({ "wiki_*": "allow" });
    expect(config.agent.build).toEqual({ disable: true });
  });

  it("prefers a provider's own inactivity limit", () => {
    const config = assemble({ providers: [provider, { ...provider, id: "slow", inactivityMs: 70 }] });
    expect([config.provider.house.options.chunkTimeout, config.provider.slow.options.headerTimeout]).toEqual([9, 70]);
  });

  it("keeps OpenCode's substitutions literal", () => {
    const config = assemble({ providers: [{ ...provider, apiKey: "{env:HOME}{file:/etc/passwd}" }] });
    const text = serializeOpenCodeConfig(config);
    expect(text).not.toMatch(/\{(env|file):/);
    expect(JSON.parse(text).provider.house.options.apiKey).toBe("{env:HOME}{file:/etc/passwd}");
  });

  it("is shown without keys, header values or credentials in addresses", () => {
    const secret = { apiKey: "k1", headers: { "x-team": "h1" }, baseUrl: "https://u:p1@house.test/v1?key=q1" };
    const shown = JSON.stringify(withoutSecrets(assemble({ providers: [{ ...provider, ...secret }] })));
    expect(shown).not.toMatch(/k1|h1|p1|q1|t0/);
    expect(shown).toContain("https://house.test/v1");
  });
});
