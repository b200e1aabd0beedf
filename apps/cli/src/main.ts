import { Console } from "node:console";
import type { Env } from "@opencode-reviewer/core";
import { runCli } from "./run-cli.ts";
import { EXIT_ERROR } from "./commands/context.ts";

const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
const CLEAN_UP_LIMIT_MS = 15_000;

/** Connects `runCli` to this process, and ends the process. */
export async function main(): Promise<never> {
  const { env, stdout, stderr } = process;
  const controller = new AbortController();
  let forcedCode: number | undefined;
  let finished = false;

  const exit = (code: number): never => {
    finished = true;
    // A plugin's stray timer or socket must not keep the process alive.
    return process.exit(forcedCode ?? code);
  };
  // Repeats are ignored: a terminal, npm and bin.js may each deliver the same Ctrl-C.
  const stop = (code: number, reason?: unknown): void => {
    if (controller.signal.aborted) return;
    forcedCode = code;
    controller.abort(reason);
    setTimeout(() => exit(code), CLEAN_UP_LIMIT_MS);
  };

  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) process.on(signal, () => stop(code));
  process.on("uncaughtException", (error) => stop(EXIT_ERROR, error));
  process.on("unhandledRejection", (error) => stop(EXIT_ERROR, error));
  if (process.send) {
    process.on("disconnect", () => stop(SIGNAL_EXIT_CODES.SIGHUP));
    process.channel?.unref();
    if (!process.connected) stop(SIGNAL_EXIT_CODES.SIGHUP);
  }
  process.on("exit", () => {
    if (finished) return;
    stderr.write("error: The command ended early. A plugin may have exited, or left a promise unsettled.\n");
    process.exitCode = forcedCode ?? EXIT_ERROR;
  });
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early, which does not change the result.
    if (error.code === "EPIPE" || forcedCode !== undefined) return;
    forcedCode = EXIT_ERROR;
    stderr.write(`error: Cannot write the result: ${error.message}\n`);
  });
  // Progress that cannot be shown is no reason to stop a review.
  stderr.on("error", () => {});
  // Standard output holds the result alone, whatever a plugin logs.
  globalThis.console = new Console(stderr);

  const cwd = startDirectory(env, process.cwd());
  const code = await runCli({ argv: process.argv.slice(2), env, cwd, stdout, stderr, signal: controller.signal });
  await Promise.all([stdout, stderr].map((stream) => new Promise((done) => stream.write("", done))));
  // A failed write reports its error after its callback.
  await new Promise((done) => setImmediate(done));
  return exit(code);
}

/** npm runs this project's start script from the project's root, but the user's paths start where they typed it. */
export function startDirectory(env: Env, cwd: string): string {
  const ownScript = env.npm_lifecycle_event === "start" && env.npm_package_name === "opencode-reviewer";
  const atProjectRoot = env.npm_package_json?.replace(/[\\/]package\.json$/, "") === cwd;
  return (ownScript && atProjectRoot && env.INIT_CWD) || cwd;
}
