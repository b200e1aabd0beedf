import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { FileChanges } from "../../git/test-repository.ts";
import { type FileDiff, parseDiff } from "./diff.ts";

export interface NewCommit {
  files: FileChanges;
  message: string;
}

export function gitEnvironment(): NodeJS.ProcessEnv {
  return { PATH: process.env["PATH"], GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
}

export function runGit(cwd: string, args: string[], input: string | Buffer = ""): Buffer {
  const command = ["-c", "gc.auto=0", "-c", "maintenance.auto=false", ...args];
  return execFileSync("git", command, { cwd, input, env: gitEnvironment(), stdio: "pipe", maxBuffer: Infinity });
}

const CONFIG = "[core]\nbare = true\nfsync = none\n[uploadpack]\nallowAnySHA1InWant = true\nallowFilter = true\n";
const FIRST_COMMIT_TIME = Date.UTC(2026, 0, 1) / 1000;

/** Starts few processes: refs are written as files, a push is one call, and diffs are kept. */
export class BareRepository {
  readonly dir: string;
  readonly #diffs = new Map<string, FileDiff[]>();
  readonly #refs = new Map<string, string>();
  #commitCount = 0;

  /** A fork borrows its parent's objects. */
  constructor(dir: string, parent?: BareRepository) {
    this.dir = dir;
    mkdirSync(join(dir, "refs"), { recursive: true });
    this.#write("HEAD", "ref: refs/heads/main\n");
    this.#write("config", CONFIG);
    this.#write("objects/info/alternates", parent ? `${join(parent.dir, "objects")}\n` : "");
  }

  setRef(ref: string, sha: string): void {
    this.#write(ref, `${sha}\n`);
    this.#refs.set(ref, sha);
  }

  branchTip(name: string): string | undefined {
    return this.#refs.get(`refs/heads/${name}`);
  }

  /** Returns the ids of the new commits, oldest first. */
  commit(parent: string | undefined, commits: NewCommit[]): string[] {
    const stream = commits.flatMap(({ files, message }, index) => [
      `commit refs/incoming\nmark :${index + 1}\ncommitter ${this.#signature()}\n`,
      ...data(message),
      index === 0 && parent ? `from ${parent}\n` : "",
      ...Object.entries(files).flatMap(([path, content]) =>
        content === null ? [`D ${quote(path)}\n`] : [`M 100644 inline ${quote(path)}\n`, ...data(content)],
      ),
      `\nget-mark :${index + 1}\n`,
    ]);
    // Emptying the scratch branch keeps it out of the advertised refs.
    stream.push("reset refs/incoming\n\n");
    const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
    return this.#text(["-c", "fastimport.unpackLimit=0", "fast-import", "--quiet"], input).split("\n");
  }

  /** Commits the three-way merge of two commits. Undefined on a conflict. */
  merge(ours: string, theirs: string, parents: string[], message: string): string | undefined {
    let tree: string;
    try {
      tree = this.#text(["merge-tree", "--write-tree", ours, theirs]);
    } catch (error) {
      if ((error as { status?: number }).status === 1) return undefined;
      throw error;
    }
    const signature = this.#signature();
    const header = [`tree ${tree}`, ...parents.map((sha) => `parent ${sha}`), `author ${signature}`];
    const commit = `${header.join("\n")}\ncommitter ${signature}\n\n${message}\n`;
    return this.#text(["hash-object", "-t", "commit", "-w", "--stdin"], commit);
  }

  diff(from: string, to: string): FileDiff[] {
    if (from === to) return [];
    const key = `${from}..${to}`;
    const files = this.#diffs.get(key) ?? parseDiff(this.rawDiff(from, to, ["--raw", "-z"]));
    this.#diffs.set(key, files);
    return files;
  }

  /** 30% is Gitaly's threshold for a rename. */
  rawDiff(from: string, to: string, flags: string[] = []): string {
    return runGit(this.dir, ["diff", "--patch", "--full-index", "--find-renames=30%", ...flags, from, to]).toString();
  }

  read(ref: string, path: string): Buffer | undefined {
    const output = runGit(this.dir, ["cat-file", "--batch", "-z"], `${ref}:${path}\0`);
    const start = output.indexOf("\n") + 1;
    return /^\w+ blob \d+\n$/.test(output.toString("utf8", 0, start)) ? output.subarray(start, -1) : undefined;
  }

  #signature(): string {
    return `Author <author@example.com> ${FIRST_COMMIT_TIME + this.#commitCount++} +0000`;
  }

  #text(args: string[], input?: string | Buffer): string {
    return runGit(this.dir, args, input).toString().trim();
  }

  #write(path: string, content: string): void {
    mkdirSync(dirname(join(this.dir, path)), { recursive: true });
    writeFileSync(join(this.dir, path), content);
  }
}

function data(content: string | Uint8Array): (string | Uint8Array)[] {
  return [`data ${Buffer.byteLength(content)}\n`, content, "\n"];
}

function quote(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}
