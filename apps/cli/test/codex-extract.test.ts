import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCli, temporaryFolder } from "./cli.fixture.ts";

const rfc = (number: number, status = "approved") =>
  `---\nrfc: ${number}\ntitle: Queues\ndomain: jobs\nowner: platform\nstatus: ${status}\n---\nJobs MUST end.\n`;

function aFolder(files: Record<string, string>) {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd };
}

test("extract prints the index alone, and warns beside it", async () => {
  const folder = aFolder({ "a.md": rfc(1), "b.md": "Logs SHOULD be short.", "README.md": "You MUST read this." });
  const { code, stdout, stderr } = await runCli(["codex", "extract", "."], folder);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ version: 1, rfcs: [{ status: "approved" }, { status: "draft" }] });
  expect(stderr).toMatch(/^b\.md:1: warning: .*\n$/);
});

test("check names every problem's file and line at once, and extract builds nothing from a duplicate", async () => {
  const folder = aFolder({
    "a.md": rfc(1),
    "b.md": rfc(1),
    "c.md": rfc(3, "live"),
    "d.md": rfc(4).replace("Queues", "Queues: all"),
    ".opencode-reviewer-waivers.yml": "- slug: a\n  paths: [src]\n  reason: Old code.\n  expires: 2027-02-30\n",
  });
  const { code, stdout } = await runCli(["codex", "check", "."], folder);
  expect(code).toBe(1);
  expect(stdout.match(/^\S+(?=: error)/gm)).toEqual(["b.md:2", "c.md:6", "d.md:3", ".opencode-reviewer-waivers.yml:4"]);
  expect(await runCli(["codex", "extract", "."], folder)).toMatchObject({ code: 2, stdout: "" });
});
