import { mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { checkCollection } from "../extract/index.ts";
import { readRfcFolder } from "../sources/folder.ts";
import { aFolder, anRfc, indexOf } from "./collection.fixture.ts";
import { createRfc } from "./create-rfc.ts";

test("drafts in a new folder are numbered from one and pass the check together", async () => {
  const dir = join(aFolder(), "rfcs");
  await createRfc(dir, { title: "Feature flags" });
  await createRfc(dir, { title: "Logging", domain: "operations", owner: "@acme/sre" });
  expect(readdirSync(dir)).toEqual(["0001-feature-flags.md", "0002-logging.md"]);
  expect(checkCollection(await readRfcFolder(dir))).toEqual([]);
  expect((await indexOf(dir)).rfcs[1]).toMatchObject({ status: "draft", domain: "operations", owner: "@acme/sre" });
});

test.each([
  [{ "0001-a.md": anRfc(1, "A"), "old/b.md": anRfc(14, "B", { status: "retired" }) }, "0015-next.md"],
  [{ "0007-broken.md": "---\nrfc: [\n---\n" }, "0008-next.md"],
])("the number follows the highest in use (%#)", async (files, name) => {
  expect(basename(await createRfc(aFolder(files), { title: "Next" }))).toBe(name);
});

test.each(['APIs: "v2" #1', "../../up", "错误处理", "???", "2026", "Services MUST log", "long ".repeat(80).trim()])(
  "an awkward title is kept as it is (%#)",
  async (title) => {
    const dir = aFolder();
    await createRfc(dir, { title });
    expect((await indexOf(dir)).rfcs).toMatchObject([{ title }]);
    expect(checkCollection(await readRfcFolder(dir))).toEqual([]);
  },
);

test("an empty title is refused", async () => {
  await expect(createRfc(aFolder(), { title: " \n" })).rejects.toThrow("needs a title");
});

test("a name that is taken is refused", async () => {
  const dir = aFolder();
  mkdirSync(join(dir, "0001-taken.md"));
  await expect(createRfc(dir, { title: "Taken" })).rejects.toThrow("already exists");
});
