import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Hunk } from "@opencode-reviewer/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { CHANGE_LIMITS } from "./limits.ts";
import { aFolder, aRepository, open, summarise } from "./repository.fixture.ts";

const numbered = (count: number, word = "line") => Array.from({ length: count }, (_, n) => `${word} ${n}\n`).join("");

it.each(["commit", "working-tree"] as const)("lists odd names as they are, in a %s", async (kind) => {
  const names = [
    "文档 目录/说明.md",
    'a "b".ts',
    "x b/y.ts",
    "tab\t.ts",
    "line\nfeed.ts",
    "-rf",
    ":(top)*",
    "back\\slash",
  ];
  const source = aRepository({ kept: "" });
  source.write(Object.fromEntries(names.map((name, n) => [name, `${n}\n`])));
  if (kind === "commit") source.commit();
  const repository = open(source, { kind });
  const { files } = await repository.readChange();
  expect(Object.fromEntries(files.map((file) => [file.path, file.hunks[0]?.lines[0]?.text]))).toEqual(
    Object.fromEntries(names.map((name, n) => [name, `${n}`])),
  );
  expect(await Promise.all(names.map((name) => repository.head.read(name)))).toEqual(names.map((_, n) => `${n}\n`));
});

it("reads renames, modes, type changes, submodules, binaries and oversized files", async () => {
  const source = aRepository({ old: numbered(10), mode: "m\n", link: "a\nb\n", gone: "g\n", was: Buffer.from([0, 1]) });
  source.write({ old: null, new: numbered(4) + numbered(6, "item"), link: null, gone: null, empty: "", was: "text\n" });
  source.write({ image: Buffer.from([0xff, 0xfe, 0, 0, 1]), big: "x".repeat(CHANGE_LIMITS.fileBytes + 1) });
  chmodSync(join(source.dir, "mode"), 0o755);
  symlinkSync("../outside", join(source.dir, "link"));
  source.git("add", "--all");
  source.git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},module`);
  source.git("commit", "--message=Change");
  expect(await summarise(open(source))).toEqual([
    "added big oversized",
    "added empty +0 -0",
    "deleted gone +0 -1",
    "added image binary",
    "modified link +1 -2",
    "modified mode +0 -0",
    "added module submodule",
    "renamed new +6 -6",
    "modified was +1 -0",
  ]);
});

it("diffs UTF-16 as text", async () => {
  const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
  const source = aRepository({ le: utf16("a\r\nb\r\n"), be: utf16("a\nb\n").swap16() });
  source.commit({ le: utf16("a\r\n说明\r\n"), be: utf16("a\n说明\n").swap16() });
  const { files } = await open(source).readChange();
  expect(files.map((file) => file.hunks[0]?.lines.at(-1))).toEqual([
    { kind: "added", text: "说明", newLine: 2 },
    { kind: "added", text: "说明\r", newLine: 2 },
  ]);
});

it("gives the same change whatever the attributes, settings and environment say", async () => {
  const source = aRepository({ a: numbered(30), b: numbered(9, "moved") });
  source.write({ ".gitattributes": "* binary\n", a: numbered(29), b: null, c: numbered(8, "moved") });
  const plain = await open(source, { kind: "working-tree" }).readChange();
  expect(plain.files.map((file) => file.content)).toEqual(["text", "text", "text"]);

  const settings =
    "[diff]\nnoprefix\ncontext=0\nrenames=false\norderFile=/none\n[color]\nui=always\n[core]\nabbrev=5\n";
  const HOME = aFolder();
  writeFileSync(join(HOME, ".gitconfig"), settings);
  source.write({ ".git/info/attributes": "* -diff\n" });
  const env = { HOME, GIT_DIR: "/none", GIT_INDEX_FILE: "/none", GIT_DIFF_OPTS: "-u0", GIT_EXTERNAL_DIFF: "false" };
  expect(await open(source, { kind: "working-tree", env }).readChange()).toEqual(plain);
});

it("starts as many git processes for 1,001 files as for one, and reads the last", async () => {
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const countProcesses = async (count: number) => {
    const bin = aFolder();
    writeFileSync(join(bin, "git"), `#!/bin/sh\necho >> "${bin}/calls"\nexec "${git}" "$@"\n`, { mode: 0o755 });
    const source = aRepository({ kept: "" });
    source.write(Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${1000 + n}`, `${n}\n`])));
    const repository = open(source, { kind: "working-tree", env: { PATH: bin } });
    const { files } = await repository.readChange();
    await Promise.all([repository.writeHeadTree(aFolder()), ...files.map((file) => repository.head.read(file.path))]);
    expect(files.at(-1)?.hunks[0]?.lines[0]?.text).toBe(`${count - 1}`);
    return readFileSync(join(bin, "calls")).length;
  };
  expect(await countProcesses(1001)).toBe(await countProcesses(1));
});

it.each([
  { limit: "20,000 files", count: CHANGE_LIMITS.files + 1, line: "x", bytes: 1 },
  { limit: "200 MB of text", count: 21, line: "x", bytes: CHANGE_LIMITS.fileBytes },
  { limit: "5,000,000 lines", count: 1, line: "\n", bytes: CHANGE_LIMITS.patchLines },
])("refuses more than $limit", async ({ limit, count, line, bytes }) => {
  const source = aRepository({ seed: line.repeat(bytes) });
  const blob = source.git("rev-parse", "HEAD:seed");
  const input = Array.from({ length: count }, (_, n) => `100644 blob ${blob}\tf${n}\n`).join("");
  const tree = execFileSync("git", ["mktree"], { cwd: source.dir, input, encoding: "utf8" }).trim();
  const empty = source.commit({ seed: null });
  source.git("update-ref", "HEAD", source.git("commit-tree", tree, "-p", empty, "-m", "Add"));
  await expect(open(source).readChange()).rejects.toThrow(limit);
});

it("gives hunks that rebuild the new file from the old, with git's line counts", async () => {
  const odd = [
    "",
    "a",
    "b",
    "a\r",
    "@@ -1 +1 @@",
    "-- a/x",
    "++ b/x",
    "diff --git a/0/0 b/0/0",
    "\\ No newline",
    "说明\u2028",
  ];
  const line = fc.constantFrom(...odd);
  const edit = fc.oneof(
    { weight: 8, arbitrary: line.map((text) => [[text], [text]]) },
    fc.tuple(fc.array(line), fc.array(line)),
  );
  const pair = fc
    .tuple(
      fc.array(edit, { maxLength: 40, size: "max" }),
      fc.array(fc.constantFrom("", "\n"), { minLength: 2, maxLength: 2 }),
    )
    .map(([edits, ends]) => ends.map((end, side) => edits.flatMap((sides) => sides[side]).join("\n") + end));
  // One repository holds every sample, since a repository for each would take minutes.
  const pairs = await fc.sample(pair, { seed: 2, numRuns: 300 });
  const filesOf = (side: number) => Object.fromEntries(pairs.map((texts, n) => [n, texts[side]]));
  const source = aRepository(filesOf(0));
  source.commit(filesOf(1));

  const { files } = await open(source).readChange();
  expect(files.length).toBeGreaterThan(200);
  expect(files.map((file) => `${file.addedLines}\t${file.removedLines}\t${file.path}`).join("\n")).toBe(
    source.git("diff", "--numstat", "HEAD^", "HEAD"),
  );
  for (const { path, hunks } of files) {
    const [before, after] = pairs[Number(path)];
    expect(applyHunks(before, hunks)).toBe(after);
  }
});

function applyHunks(before: string, hunks: Hunk[]): string {
  const old = before.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const result: string[] = [];
  let consumed = 0;
  for (const { text, noNewline, oldLine, newLine } of hunks.flatMap((hunk) => hunk.lines)) {
    const whole = noNewline ? text : `${text}\n`;
    if (oldLine !== undefined) {
      result.push(...old.slice(consumed, oldLine - 1));
      consumed = oldLine;
      assert.equal(whole, old[oldLine - 1]);
    }
    if (newLine !== undefined) assert.equal(result.push(whole), newLine);
  }
  return [...result, ...old.slice(consumed)].join("");
}
