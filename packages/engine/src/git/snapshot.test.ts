import { createHash } from "node:crypto";
import { readdirSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestRepository } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import { aFolder, aRepository, fingerprint, open, summarise } from "./repository.fixture.ts";

/** Summarises uncommitted work, and checks that reading it left every file as it was. */
async function review(source: TestRepository, options: Parameters<typeof open>[1] = {}): Promise<string[]> {
  const before = fingerprint(source.dir);
  const summary = await summarise(open(source, { kind: "working-tree", ...options }));
  expect(fingerprint(source.dir)).toEqual(before);
  return summary;
}

const touch = (source: TestRepository, path: string) => utimesSync(join(source.dir, path), 1000, 1000);

it("takes untracked files and leaves ignored ones, or takes the index alone", async () => {
  const source = aRepository({ ".gitignore": ".env\n", edited: "1\n", gone: "gone\n" });
  source.write({ staged: "s\n", intended: "i\n" });
  source.git("add", "staged");
  source.git("add", "--intent-to-add", "intended");
  source.write({
    edited: "2\n",
    gone: null,
    new: "n\n",
    ".env": "x",
    ".git/info/exclude": "mine\n",
    mine: "x",
    global: "x",
  });
  const HOME = aFolder();
  writeFileSync(join(HOME, ".gitconfig"), "[core]\nexcludesFile = ~/ignored\n");
  writeFileSync(join(HOME, "ignored"), "global\n");
  expect(await review(source, { env: { HOME } })).toEqual([
    "modified edited +1 -1",
    "deleted gone +0 -1",
    "added intended +1 -0",
    "added new +1 -0",
    "added staged +1 -0",
  ]);
  expect(await review(source, { kind: "staged" })).toEqual(["added staged +1 -0"]);
});

it.each([
  ["update-index", "--split-index"],
  ["sparse-checkout", "set", "in"],
  ["sparse-checkout", "set", "--sparse-index", "in"],
])("sees only the edits after git %s %s %s", async (...command) => {
  const source = aRepository({ "in/a": "1\n", "out/b": "b\n" });
  source.git(...command);
  source.write({ "in/a": "2\n", "elsewhere/c": "c\n" });
  expect(await review(source)).toEqual(["added elsewhere/c +1 -0", "modified in/a +1 -1"]);
});

it("reads a linked worktree", async () => {
  const source = aRepository({ a: "1\n" });
  const dir = aFolder();
  source.git("worktree", "add", "--detach", dir);
  writeFileSync(join(dir, "a"), "2\n");
  expect(await review(source, { dir })).toEqual(["modified a +1 -1"]);
});

it("reads a SHA-256 repository", async () => {
  const source = aRepository();
  source.write({ ".git": null });
  source.git("init", "--object-format=sha256");
  source.commit({ a: "1\n" });
  source.write({ a: "2\n" });
  expect(await review(source)).toEqual(["modified a +1 -1"]);
});

it("shows conflict markers in the working tree, and refuses a conflicted index", async () => {
  const source = aRepository({ a: "1\n" });
  source.branch("other");
  source.commit({ a: "2\n" });
  source.checkout("main");
  source.commit({ a: "3\n" });
  expect(() => source.git("merge", "other")).toThrow("merge");
  expect(await review(source)).toEqual(["modified a +4 -0"]);
  await expect(review(source, { kind: "staged" })).rejects.toMatchObject({ code: "UNMERGED_FILES" });
});

it("follows files and folders that swap places, without following a link", async () => {
  const source = aRepository({ file: "f\n", "folder/a": "a\n" });
  const outside = aFolder();
  writeFileSync(join(outside, "a"), "secret\n");
  source.write({ file: null, folder: null, "file/b": "b\n" });
  symlinkSync(outside, join(source.dir, "folder"));
  expect(await review(source)).toEqual([
    "deleted file +0 -1",
    "added file/b +1 -0",
    "added folder +1 -0",
    "deleted folder/a +0 -1",
  ]);
});

it("shows a nested repository as a submodule, and passes over one with no commit", async () => {
  const source = aRepository({ a: "1\n" });
  source.git("init", "empty");
  source.git("clone", ".", "nested");
  expect(await review(source)).toEqual(["added nested submodule"]);
});

it("runs no hook, monitor, diff driver or filter, even in a submodule", async () => {
  const source = aRepository({ ".gitattributes": "* filter=x diff=x\n", a: "1\n" });
  source.git("clone", ".", "nested");
  source.commit();
  const traces = aFolder();
  const program = join(aFolder(), "post-index-change");
  writeFileSync(program, `#!/bin/sh\ntouch "${traces}/ran"\n`, { mode: 0o755 });
  const keys = [
    "core.fsmonitor",
    "diff.external",
    "diff.x.textconv",
    "filter.x.clean",
    "filter.x.smudge",
    "filter.x.process",
  ];
  for (const folder of [".", "nested"]) {
    for (const key of keys) source.git("-C", folder, "config", key, program);
    source.git("-C", folder, "config", "core.hooksPath", join(program, ".."));
  }
  source.write({ a: "22\n", "nested/a": "2\n" });
  expect(await review(source)).toEqual(["modified a +1 -1"]);
  await open(source, { kind: "working-tree" }).writeHeadTree(aFolder());
  expect(readdirSync(traces)).toEqual([]);
});

it("does not take converted line ends for a change", async () => {
  const source = aRepository();
  source.git("config", "core.autocrlf", "true");
  source.commit({ same: "a\r\nb\r\n", edited: "c\r\nd\r\n" });
  touch(source, "same");
  source.write({ edited: "c\r\ne\r\n" });
  expect(await review(source)).toEqual(["modified edited +1 -1"]);
});

it("does not take an untouched filtered file for a change", async () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${createHash("sha256").update("large").digest("hex")}\nsize 5\n`;
  const source = aRepository({
    ".gitattributes": "*.bin filter=lfs\n*.up filter=up\n",
    "same.bin": pointer,
    "edited.bin": pointer,
  });
  source.git("config", "filter.up.clean", "tr a-z A-Z");
  source.commit({ "same.up": "quiet\n" });
  source.git("config", "filter.lfs.clean", "false");
  source.write({ "same.bin": "large", "edited.bin": "other" });
  expect(await review(source)).toEqual(["modified edited.bin +1 -3"]);
});
