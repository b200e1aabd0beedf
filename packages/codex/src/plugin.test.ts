import { createServer } from "node:http";
import { join } from "node:path";
import { applyPolicies, resolveText } from "@opencode-reviewer/core";
import { aChange, createRepository, testPlugin } from "@opencode-reviewer/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { codex } from "./plugin.ts";
import { loadStandards } from "./sources/load-standards.ts";
import { WAIVERS_FILE } from "./waivers/waiver.ts";

const anRfc = (rfc, status, more = "") => `---
rfc: ${rfc}
title: Rules ${rfc}
domain: code
owner: platform
status: ${status}
${more}
---

Calls MUST have a timeout. <!-- id: must-${rfc} -->

Calls SHOULD be retried. <!-- id: should-${rfc} -->
`;
const RFCS = {
  "rfcs/1.md": anRfc(1, "enforced", 'paths: ["src/**"]\nlanguages: [TypeScript]'),
  "rfcs/2.md": anRfc(2, "approved", 'paths: ["src/**"]'),
  "rfcs/3.md": anRfc(3, "draft"),
  "rfcs/4.md": anRfc(4, "retired"),
  "rfcs/5.md": anRfc(5, "enforced", "stages: [design]"),
};
const change = aChange({ after: { "src/a.ts": "a\n", "src/b.go": "b\n" } });

function aCollection(files = RFCS) {
  const repository = createRepository(files);
  onTestFinished(() => repository.remove());
  return repository.dir;
}

const fromFolder = (files, options) =>
  testPlugin(codex({ standards: { dir: join(aCollection(files), "rfcs") } }), options);

function judge({ assembly }, fields) {
  const finding = { agent: "codex", source: "agent", severity: "critical", file: "src/a.ts", title: "T", ...fields };
  return applyPolicies([finding], assembly.policies, change).findings[0] ?? { standing: "dropped" };
}

async function anAddress(listener) {
  const server = createServer(listener);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/site/index.json`;
}

describe("the lifecycle", () => {
  it.each([
    [{ rule: "must-1" }, "enforced"],
    [{ rule: "`Must-1`" }, "enforced"],
    [{ rule: "must-1", file: "" }, "enforced"],
    [{ rule: "should-1" }, "recommended"],
    [{ rule: "must-2" }, "advisory"],
    [{ rule: "must-3" }, "dropped"],
    [{ rule: "must-4" }, "dropped"],
    [{ rule: "must-5" }, "dropped"],
    [{ rule: "invented" }, "dropped"],
    [{}, "dropped"],
    [{ rule: "must-1", file: "src/b.go" }, "dropped"],
    [{ rule: "must-1", agent: "security" }, "enforced"],
    [{ rule: "must-2", agent: "security" }, undefined],
    [{ rule: "invented", agent: "security" }, undefined],
    [{ rule: "must-1", agent: "secrets", source: "check" }, undefined],
  ])("rules on %j: %s", async (fields, standing) => {
    expect(judge(await fromFolder(), fields).standing).toBe(standing);
  });

  it("adds nothing when no standards are configured", async () => {
    expect((await testPlugin(codex({}))).assembly).toMatchObject({ agents: [], policies: [], sections: [] });
  });
});

describe("waivers", () => {
  const aWaiver = (expires, paths = "src") =>
    `  - slug: must-1\n    paths: ["${paths}"]\n    reason: Old\n    expires: ${expires}\n`;
  const waiving = (...entries) =>
    fromFolder(RFCS, { target: { [WAIVERS_FILE]: `\uFEFFWaivers:\r\n${entries.join("")}` } });
  const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);

  it("hold through their last day, on their paths alone", async () => {
    const standing = async (entry) => judge(await waiving(entry), { rule: "must-1" }).standing;
    expect(await standing(aWaiver(day(0)))).toBe("waived");
    expect(await standing(aWaiver(day(-1)))).toBe("enforced");
    expect(await standing(aWaiver(day(1), "lib"))).toBe("enforced");
  });

  it("waive nothing when one is broken, and name its line", async () => {
    const plugin = await waiving(aWaiver(day(1)), aWaiver("2999-02-30"));
    expect(judge(plugin, { rule: "must-1" }).standing).toBe("enforced");
    expect(plugin.warnings).toEqual([expect.stringContaining(`${WAIVERS_FILE}:9: expires`)]);
  });
});

describe("the prompt", () => {
  const promptsOf = async (plugin) =>
    Promise.all((await plugin.agentsFor(change)).map(({ prompt }) => resolveText(prompt, change)));
  async function withManyRfcs(statusOf) {
    const rfcs = Array.from({ length: 200 }, (_, rfc) => ({
      rfc,
      title: "Rules",
      domain: "code",
      status: statusOf(rfc),
      statements: [0, 1, 2].map((n) => ({
        slug: `rule-${rfc}-${n}`,
        section: [],
        level: "MUST",
        text: "It MUST hold. ".repeat(10),
        href: "",
      })),
    }));
    const url = await anAddress((_, response) => response.end(JSON.stringify({ version: 1, rfcs })));
    return testPlugin(codex({ standards: { url } }));
  }

  it("holds only the rules that apply, and no agent starts without one", async () => {
    const plugin = await fromFolder();
    const [prompt] = await promptsOf(plugin);
    expect(prompt.match(/(must|should)-\d/g)).toEqual(["must-1", "should-1", "must-2", "should-2"]);
    expect(await plugin.agentsFor(aChange({ after: { "lib/a.ts": "a\n" } }))).toEqual([]);
  });

  it("stays small with 200 RFCs, and names the file that holds the rest", async () => {
    const plugin = await withManyRfcs((rfc) => (rfc === 199 ? "enforced" : "approved"));
    const [prompt, ...others] = await promptsOf(plugin);
    const [rest] = plugin.assembly.contextFiles;
    expect([others, prompt.length < 16_384]).toEqual([[], true]);
    expect(prompt).toContain("rule-199-2");
    expect(prompt).toContain(rest.path);
    expect(rest.text).toContain("rule-198-2");
  });

  it("shares enforced MUSTs among agents rather than leave one out", async () => {
    const prompts = await promptsOf(await withManyRfcs(() => "enforced"));
    expect(Math.max(...prompts.map(({ length }) => length))).toBeLessThan(61_440);
    expect(new Set(prompts.join("").match(/rule-\d+-\d/g)).size).toBe(600);
  });
});

describe("sources", () => {
  it("reads a folder of a git repository at a ref", async () => {
    const from = (ref) =>
      testPlugin(codex({ standards: { git: aCollection(), ref, path: "rfcs" } }), { env: { PATH: process.env.PATH } });
    expect(judge(await from("main"), { rule: "must-1" }).standing).toBe("enforced");
    expect((await from("gone")).assembly.incomplete).toEqual([expect.stringContaining("gone")]);
  });

  it("sends the token for an index, and links rules beside it", async () => {
    const statements = [{ slug: "a", section: [], level: "MUST", text: "It MUST.", href: "1.html#a" }];
    const index = { version: 1, rfcs: [{ rfc: 1, title: "T", status: "enforced", domain: "d", statements }] };
    const url = await anAddress(({ headers }, response) =>
      response.writeHead(headers.authorization === "Bearer standards-token" ? 200 : 401).end(JSON.stringify(index)),
    );
    const from = (env) => testPlugin(codex({ standards: { url, tokenEnv: "TOKEN" } }), { env });
    expect(judge(await from({ TOKEN: "standards-token" }), { rule: "a" }).ruleUrl).toBe(new URL("1.html#a", url).href);
    expect((await from({ TOKEN: "another-token" })).assembly.incomplete[0]).toContain("answered 401");
    expect((await from({})).assembly.incomplete[0]).toContain("TOKEN is not set");
  });

  it("gives up on a server that never answers", async () => {
    const context = { env: {}, signal: new AbortController().signal, addSecret() {}, limitMs: 50 };
    await expect(loadStandards({ url: await anAddress(() => {}) }, context)).rejects.toThrow("no result after");
  });

  it.each([
    ["a missing folder", { "a.txt": "a" }, /rfcs/],
    ["an empty folder", { "rfcs/a.txt": "a" }, /no RFC/i],
    ["an unknown status", { ...RFCS, "rfcs/6.md": anRfc(6, "enforce") }, /6\.md:6/],
  ])("is incomplete with %s, and keeps earlier findings", async (_, files, cause) => {
    const plugin = await fromFolder(files);
    expect(plugin.assembly.incomplete).toEqual([expect.stringMatching(cause)]);
    expect(judge(plugin, { rule: "must-1" }).standing).toBe("advisory");
  });
});
