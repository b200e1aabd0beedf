import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { aChange, testPlugin } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import { cli, folderWith } from "../../cli.fixture.ts";

it("writes a working plugin in a folder of its name", async () => {
  const cwd = folderWith();
  expect((await cli(["plugin", "new", "@acme/house-rules"], cwd)).code).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, "house-rules/package.json"), "utf8")).name).toBe("@acme/house-rules");
  const { default: factory } = await import(join(cwd, "house-rules/src/index.ts"));
  const plugin = await testPlugin(factory({ marker: "WIP" }));
  expect(await plugin.runChecks(aChange({ after: { "a.ts": "a\n// WIP\n" } }))).toMatchObject([{ line: 2 }]);
});

it("quotes the folder in the steps that it prints", async () => {
  const cwd = folderWith();
  const { stdout } = await cli(["plugin", "new", "rules", "--dir", "team's rules"], cwd);
  expect(stdout).toContain(`  cd '${cwd}/team'\\''s rules'\n`);
});

it.each([
  { args: ["House Rules"], problem: "cannot be a plugin's name" },
  { args: ["../rules"], problem: "cannot be a plugin's name" },
  { args: ["rules", "--dir", "."], problem: "not empty" },
  { args: ["rules", "--dir", "notes.txt"], problem: "Name a new or empty folder" },
])("refuses $args and writes nothing", async ({ args, problem }) => {
  const cwd = folderWith({ "notes.txt": "mine" });
  expect(await cli(["plugin", "new", ...args], cwd)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(problem),
  });
  expect(readdirSync(cwd)).toEqual(["notes.txt"]);
});
