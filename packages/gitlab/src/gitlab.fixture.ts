import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ConfigureContext, Env, Git, Host, MergeRequestHost, Subject } from "@opencode-reviewer/core";
import { startFakeGitlab, type FakeGitlab } from "@opencode-reviewer/testkit/gitlab";
import { onTestFinished } from "vitest";
import { gitlab, type GitlabOptions } from "./gitlab.ts";

export interface Opened extends Subject {
  host: MergeRequestHost;
  /** Runs git where the commits are. */
  git(...args: string[]): Promise<string>;
  /** The arguments of every git command that the host ran. */
  commands: string[];
  secrets: string[];
  warnings: string[];
}

export function aFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), "gitlab-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export async function aGitlab(options: Parameters<typeof startFakeGitlab>[0] = {}): Promise<FakeGitlab> {
  const server = await startFakeGitlab({ files: { "a.ts": lines(10) }, ...options });
  onTestFinished(() => server.close());
  return server;
}

export function lines(count: number): string {
  return Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
}

/** Not synchronous, because the server that git talks to runs in this process. */
export function gitWith(env: Env = {}): Git {
  const isolated = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_TERMINAL_PROMPT: "0", ...env };
  return (args, options) =>
    new Promise((resolve) => {
      execFile("git", args, { cwd: options.cwd, env: { ...isolated, ...options.env } }, (error, stdout, stderr) =>
        resolve({ code: error ? 1 : 0, stdout, stderr }),
      );
    });
}

/** Opens the host as the engine does, with no pause between tries. */
export async function open(job: { dir: string; env: Env }, options: Partial<GitlabOptions> = {}): Promise<Opened> {
  const [hosts, commands, secrets, warnings]: [Host[], string[], string[], string[]] = [[], [], [], []];
  await gitlab({ cwd: job.dir, wait: async () => {}, ...options }).configure?.({
    env: job.env,
    log: { info() {}, warn: (message) => void warnings.push(message) },
    addSecret: (value) => void secrets.push(value),
    setHost: (host) => void hosts.push(host),
  } as ConfigureContext);
  const git = gitWith(job.env);
  const subject = await hosts[0].open({
    git(args, gitOptions) {
      commands.push(args.join(" "));
      return git(args, gitOptions);
    },
    signal: new AbortController().signal,
    scratchDir: aFolder(),
  });
  return {
    ...subject,
    host: subject.mergeRequest as MergeRequestHost,
    git: async (...args) => (await gitWith()(args, { cwd: subject.gitDir as string })).stdout.trim(),
    commands,
    secrets,
    warnings,
  };
}
