import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Contents by path. `null` deletes the file. */
export type FileChanges = Record<string, string | Uint8Array | null>;

export interface TestRepository {
  dir: string;
  /** Changes the working tree only. */
  write(files: FileChanges): void;
  /** Writes the files, commits the whole working tree, and returns the commit's id. */
  commit(files?: FileChanges, message?: string): string;
  /** Creates the branch and switches to it. */
  branch(name: string): void;
  checkout(ref: string): void;
  /** Returns standard output without its last line feed. Throws when git fails. */
  git(...args: string[]): string;
  remove(): void;
}

// Nothing of the developer's own git set-up applies, and equal histories get equal ids.
const GIT_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Author",
  GIT_AUTHOR_EMAIL: "author@example.com",
  GIT_AUTHOR_DATE: "2026-01-01T00:00:00Z",
  GIT_COMMITTER_NAME: "Author",
  GIT_COMMITTER_EMAIL: "author@example.com",
  GIT_COMMITTER_DATE: "2026-01-01T00:00:00Z",
  GIT_EDITOR: "true",
};

/** A git repository in a temporary folder, on the branch `main`. It has a first commit if files are given. */
export function createRepository(files?: FileChanges): TestRepository {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "test-repository-")));
  const env = { PATH: process.env["PATH"], ...GIT_ENV };

  const git = (...args: string[]): string =>
    execFileSync("git", ["-c", "gc.auto=0", "-c", "maintenance.auto=false", ...args], {
      cwd: dir,
      env,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: Infinity,
    }).replace(/\n$/, "");

  const write = (changes: FileChanges): void => {
    for (const [path, content] of Object.entries(changes)) {
      const file = join(dir, path);
      if (content === null) {
        rmSync(file, { force: true, recursive: true });
      } else {
        mkdirSync(dirname(file), { recursive: true });
        writeFileSync(file, content);
      }
    }
  };

  const commit = (changes: FileChanges = {}, message = "Change files"): string => {
    write(changes);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", message);
    return git("rev-parse", "HEAD");
  };

  git("init", "--quiet", "--initial-branch=main");
  if (files) commit(files, "First commit");
  return {
    dir,
    git,
    write,
    commit,
    branch: (name) => void git("checkout", "--quiet", "-b", name),
    checkout: (ref) => void git("checkout", "--quiet", ref),
    remove: () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }),
  };
}
