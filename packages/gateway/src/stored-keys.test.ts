import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { readStoredKeys } from "./stored-keys.ts";

function homeWith(logins: string): string {
  const home = mkdtempSync(join(tmpdir(), "stored-keys-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  mkdirSync(join(home, ".local/share/opencode"), { recursive: true });
  writeFileSync(join(home, ".local/share/opencode/auth.json"), logins);
  return home;
}

it("reads API keys, and no other kind of login", async () => {
  const logins = { anthropic: { type: "api", key: "stored\n" }, openai: { type: "oauth", access: "token" } };
  const home = homeWith(`\uFEFF${JSON.stringify(logins)}`);
  expect(await readStoredKeys({ HOME: home })).toEqual({ anthropic: "stored" });
  expect(await readStoredKeys({ XDG_DATA_HOME: join(home, ".local/share") })).toEqual({ anthropic: "stored" });
  expect(await readStoredKeys({ HOME: home, XDG_DATA_HOME: join(home, "elsewhere") })).toEqual({});
});

it.each(["", "{", "null"])("finds no key in the damaged file %j", async (text) => {
  expect(await readStoredKeys({ HOME: homeWith(text) })).toEqual({});
});
