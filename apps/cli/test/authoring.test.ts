import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, temporaryFolder } from "./cli.fixture.ts";

test("an author drafts an RFC, publishes it and gets its lint rule once it is enforced", async () => {
  const cwd = temporaryFolder();
  const codex = (...args: string[]) => runCli(["codex", ...args], { cwd });
  expect(await codex("new", "Logging", "--dir", "rfcs")).toMatchObject({ code: 0, stdout: "rfcs/0001-logging.md\n" });
  expect(await codex("site", "rfcs", "--out", "public")).toMatchObject({ code: 0, stderr: "" });
  expect(existsSync(join(cwd, "public/0001-logging.html"))).toBe(true);

  const file = join(cwd, "rfcs/0001-logging.md");
  const draft = `${readFileSync(file, "utf8")}\nCode MUST NOT use the console. <!-- oxlint: no-console -->\n`;
  writeFileSync(file, draft.replace("status: draft", "status: enforced"));
  const { stdout } = await codex("lint-config", "rfcs", "--previous", "public/index.json");
  expect(JSON.parse(stdout).rules).toEqual({ "eslint/no-console": "error" });

  writeFileSync(file, draft.replace("status: draft", "status: enfroced"));
  const refused = await codex("lint-config", "rfcs");
  expect(refused).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("rfcs/0001-logging.md:6") });
});
