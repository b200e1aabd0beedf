import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Env, Subject } from "@opencode-reviewer/core";
import { createRepository, type FileChanges, type TestRepository } from "@opencode-reviewer/testkit";
import { onTestFinished } from "vitest";
import { openRepository, type Repository } from "./repository.ts";

export function aFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), "git-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function aRepository(files?: FileChanges): TestRepository {
  const repository = createRepository(files);
  onTestFinished(() => repository.remove());
  return repository;
}

interface OpenOptions {
  kind?: Subject["head"]["kind"];
  dir?: string;
  env?: Env;
  signal?: AbortSignal;
}

/** Opens the last commit, or with `kind` the uncommitted work. */
export function open(source: TestRepository, options: OpenOptions = {}): Repository {
  const { kind = "commit", dir = source.dir, env, signal = new AbortController().signal } = options;
  const commit = source.git("rev-parse", "HEAD");
  const base = kind === "commit" ? source.git("rev-parse", "HEAD^") : commit;
  const repository = openRepository(
    { repository: dir, base, target: base, head: { kind, commit }, title: "", description: "", comments: [] },
    { env: { PATH: process.env.PATH, HOME: aFolder(), ...env }, scratchDir: aFolder(), signal },
  );
  onTestFinished(() => repository.close());
  return repository;
}

export async function summarise(repository: Repository): Promise<string[]> {
  const { files } = await repository.readChange();
  return files.map(
    (file) =>
      `${file.status} ${file.path} ${file.content === "text" ? `+${file.addedLines} -${file.removedLines}` : file.content}`,
  );
}

/** A hash of every file under the folder, `.git` included. */
export function fingerprint(dir: string): Record<string, string> {
  const files = readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(files.map((file) => [file, createHash("sha1").update(readFileSync(file)).digest("hex")]));
}
