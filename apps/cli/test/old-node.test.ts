import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BIN, temporaryFolder } from "./cli.fixture.ts";
import { execute } from "./component.fixture.ts";

/** Runs a lone copy of bin.js on a Node that claims to be `version`. */
function runOn(version, dir = temporaryFolder()) {
  copyFileSync(BIN, join(dir, "bin.mjs"));
  const claim = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return execute(process.execPath, ["--import", claim, join(dir, "bin.mjs"), "--version"], { env: {} });
}

it.each(["20.19.0", "22.18.0"])("says what to do on Node %s", async (version) => {
  const { code, output } = await runOn(version);
  expect(code).toBe(2);
  expect(output).toContain(`needs Node 22.19 or later, and this is Node ${version}.`);
  expect(output).toContain("npm install node@24");
});

it("hands its arguments to a `node` package beside it, and exits as that does", async () => {
  const dir = temporaryFolder();
  const packaged = join(dir, "node_modules/node");
  mkdirSync(packaged, { recursive: true });
  writeFileSync(join(packaged, "package.json"), '{ "version": "24.0.0", "bin": { "node": "run" } }');
  writeFileSync(join(packaged, "run"), '#!/bin/sh\necho "got $2"\nexit 3\n', { mode: 0o755 });
  expect(await runOn("20.19.0", dir)).toEqual({ code: 3, output: "got --version\n" });
});
