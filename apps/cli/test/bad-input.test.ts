import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { aBranch, aConfig, reviewArgs, runCli, temporaryFolder } from "./cli.fixture.ts";

const nowhere = { url: "http://127.0.0.1:9/v1" };

function aThrowingPlugin() {
  const file = join(temporaryFolder(), "plugin.mjs");
  writeFileSync(
    file,
    'export default () => ({ name: "broken", configure() { throw new Error("no licence list"); } });',
  );
  return file;
}

describe("bad input", () => {
  it.each([
    { name: "not a repository", says: /not .*git repository/i, args: () => ["review", "--cwd", temporaryFolder()] },
    { name: "an unknown ref", says: /nope/, args: () => ["review", "--cwd", aBranch().dir, "--base", "nope"] },
    {
      name: "a misspelt key",
      says: /budgte[^]*budget/,
      args: () => reviewArgs(aBranch(), aConfig(nowhere, { budgte: {} })),
    },
    {
      name: "a missing key",
      says: /HOUSE_KEY/,
      env: { HOUSE_KEY: "" },
      args: () => reviewArgs(aBranch(), aConfig(nowhere)),
    },
    {
      name: "a plugin that throws",
      says: /"broken".*no licence list/,
      args: () => reviewArgs(aBranch(), aConfig(nowhere, { plugins: [aThrowingPlugin()] })),
    },
  ])("explains $name with exit 2 and no stack trace", async ({ args, env, says }) => {
    const { code, stdout, stderr } = await runCli(args(), { env });
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(says);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
