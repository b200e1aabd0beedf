import { resolveText } from "@opencode-reviewer/core";
import { aChange, testPlugin } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import licencePolicy from "./index.ts";

const lockFile = (packages) => JSON.stringify({ packages });

it("starts for a manifest and not for other files", async () => {
  const plugin = await testPlugin(licencePolicy());
  expect(await plugin.agentsFor(aChange({ after: { "web/package.json": "{}" } }))).toMatchObject([{ id: "licences" }]);
  expect(await plugin.agentsFor(aChange({ after: { "src/a.ts": "a" } }))).toEqual([]);
});

it("shows the agent only new runtime packages that are off the list, as untrusted text", async () => {
  const old = { "node_modules/old": { license: "GPL-2.0-only" } };
  const change = aChange({
    before: { "package-lock.json": lockFile(old) },
    after: {
      "package.json": "{}",
      "package-lock.json": lockFile({
        ...old,
        "node_modules/fine": { license: "MIT" },
        "node_modules/tool": { license: "GPL-3.0-only", dev: true },
        "node_modules/charts": { license: "AGPL-3.0-only" },
      }),
    },
  });
  const [agent] = await (await testPlugin(licencePolicy({ allowed: ["MIT"] }))).agentsFor(change);
  const prompt = await resolveText(agent.prompt, change);
  expect(prompt).toContain("these licences only: MIT.");
  expect(prompt).toContain('"licences">\npackage-lock.json: node_modules/charts: AGPL-3.0-only\n</untrusted>');
});

it("refuses a misspelt option", () => {
  expect(() => licencePolicy({ allow: ["MIT"] })).toThrow('"allow"');
});
