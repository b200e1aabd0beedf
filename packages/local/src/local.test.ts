import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import type { ConfigureContext, Git, Host, Subject } from "@opencode-reviewer/core";
import { createRepository, type FileChanges, type TestRepository } from "@opencode-reviewer/testkit";
import { expect, it, onTestFinished } from "vitest";
import { local, type LocalOptions } from "./local.ts";

function aRepository(files?: FileChanges): TestRepository {
  const repository = createRepository(files);
  onTestFinished(() => repository.remove());
  return repository;
}

function aClone(origin: TestRepository, ...flags: string[]): TestRepository {
  const clone = aRepository();
  clone.write({ ".git": null });
  clone.git("clone", ...flags, `file://${origin.dir}`, ".");
  return clone;
}

async function open({ dir }: TestRepository, options: Partial<LocalOptions> = {}, env = {}): Promise<Subject> {
  const git: Git = async (args, { cwd }) => {
    const { status, stdout, stderr } = spawnSync("git", args, {
      cwd,
      env: { PATH: process.env.PATH, ...env },
      encoding: "utf8",
    });
    return { code: status ?? 1, stdout, stderr };
  };
  const hosts: Host[] = [];
  await local({ cwd: dir, ...options }).configure?.({ setHost: (host) => void hosts.push(host) } as ConfigureContext);
  return hosts[0].open({ git, signal: new AbortController().signal });
}

it("leaves out what the target branch gained, before and after it is merged in", async () => {
  const repository = aRepository({ "src/a": "1\n" });
  const base = repository.git("rev-parse", "HEAD");
  const target = repository.commit({ "other.txt": "x\n" });
  repository.git("checkout", "-b", "fix/sum", base);
  const commit = repository.commit({ "src/a": "2\n" }, "Fix the sum\n\nIt overflowed.");
  expect(await open(repository, { cwd: join(repository.dir, "src") })).toEqual({
    repository: repository.dir,
    base,
    target,
    head: { kind: "working-tree", commit },
    title: "Fix the sum",
    description: "Fix the sum\n\nIt overflowed.",
    comments: [],
    project: basename(repository.dir),
  });

  repository.git("merge", "main");
  repository.commit({}, "Test it");
  const merged = await open(repository, { head: "fix/sum" });
  expect(merged).toMatchObject({ title: "fix/sum", description: "Fix the sum\n\nIt overflowed.\n\nTest it" });
  expect(repository.git("diff", "--name-only", merged.base, merged.head.commit)).toBe("src/a");
});

it("compares the index with HEAD, unless a base is given", async () => {
  const repository = aRepository({ a: "1\n" });
  repository.branch("work");
  const commit = repository.commit({ a: "2\n" });
  expect(await open(repository, { staged: true })).toMatchObject({
    base: commit,
    head: { kind: "staged" },
    title: "Staged changes on work",
  });
  expect((await open(repository, { staged: true, base: "main" })).base).toBe(repository.git("rev-parse", "main"));
});

it("follows the remote's default branch, and takes whichever copy is nearer", async () => {
  const origin = aRepository({ a: "1\n" });
  origin.branch("stable");
  const pushed = origin.commit({ a: "2\n" });
  const clone = aClone(origin);
  const unpushed = clone.commit({ a: "3\n" });
  expect((await open(clone)).target).toBe(pushed);
  clone.branch("work");
  clone.commit({ a: "4\n" });
  expect((await open(clone)).target).toBe(unpushed);
  clone.git("branch", "--force", "stable", `${pushed}^`);
  expect((await open(clone)).target).toBe(pushed);
});

it.each([
  "https://user:pass/word@example.com:8443/group/sub/app.git?token=x",
  "git@example.com:group/sub/app.git",
  "ssh://git@example.com:22/group/sub/app/",
])("names the project of %s", async (url) => {
  const repository = aRepository({ a: "1\n" });
  repository.git("remote", "add", "origin", url);
  expect((await open(repository)).project).toBe("group/sub/app");
});

it.each([
  { options: { base: "nope" }, code: "UNKNOWN_REF" },
  { options: { base: "" }, code: "UNKNOWN_REF" },
  { options: { head: "^main" }, code: "UNKNOWN_REF" },
  { options: { head: "f".repeat(40) }, code: "UNKNOWN_REF" },
  { options: { base: "--output=x" }, code: "INVALID_REF" },
  { options: { staged: true, head: "main" }, code: "STAGED_WITH_HEAD" },
  { options: { cwd: "no-such-folder" }, code: "FOLDER_MISSING" },
])("refuses $options", async ({ options, code }) => {
  await expect(open(aRepository({ a: "1\n" }), options)).rejects.toMatchObject({ code, hint: expect.any(String) });
});

it("explains a repository that is empty, another user's, or not there", async () => {
  const repository = aRepository();
  await expect(open(repository)).rejects.toMatchObject({ code: "NO_COMMITS" });
  await expect(open(repository, { head: "HEAD" })).rejects.toMatchObject({ code: "NO_COMMITS" });
  await expect(
    open(repository, {}, { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", GIT_CONFIG_NOSYSTEM: "1" }),
  ).rejects.toMatchObject({
    hint: expect.stringContaining(`safe.directory ${repository.dir}`),
  });
  repository.write({ ".git": null });
  await expect(open(repository)).rejects.toMatchObject({ code: "NOT_A_REPOSITORY" });
});

it("explains a missing merge base or default branch", async () => {
  const origin = aRepository({ a: "1\n" });
  origin.branch("work");
  origin.commit({ a: "2\n" });
  await expect(open(aClone(origin, "--depth=1", "--no-single-branch"), { base: "origin/main" })).rejects.toMatchObject({
    code: "NO_MERGE_BASE",
    hint: expect.stringContaining("--unshallow"),
  });
  origin.git("checkout", "--orphan", "apart");
  origin.commit();
  await expect(open(origin)).rejects.toMatchObject({ code: "NO_MERGE_BASE" });
  origin.git("branch", "--delete", "--force", "main");
  await expect(open(origin)).rejects.toMatchObject({ code: "NO_DEFAULT_BRANCH" });
});
