import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { aBranch, aConfig, reviewArgs, runCli, temporaryFolder } from "./cli.fixture.ts";

// In a process of its own, because vitest resolves imports that Node does not.
it.each([
  ['import { Rule } from "./rules.mts";', "import it with `import type`"],
  ['import "./rules";', "extension included"],
  ["export function plugin() {}", "it has no default export"],
])("gives the next step for a plugin that says %s", async (source, says) => {
  const dir = temporaryFolder();
  writeFileSync(join(dir, "rules.mts"), "export type Rule = string;");
  writeFileSync(join(dir, "plugin.mts"), source);
  const config = aConfig({ url: "http://127.0.0.1:9/v1" }, { plugins: [join(dir, "plugin.mts")] });
  expect(await runCli(reviewArgs(aBranch(), config))).toMatchObject({ code: 2, stderr: expect.stringContaining(says) });
});
