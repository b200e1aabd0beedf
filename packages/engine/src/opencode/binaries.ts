import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { ReviewError, type Env } from "@opencode-reviewer/core";

export const OPENCODE_VERSION = "1.19.5";

const REINSTALL = "Reinstall without --no-optional or --omit=optional";

/**
 * The OpenCode binaries that may run here, likeliest first. The package's own launcher is a stub when install
 * scripts are off, and probing with `--version` would boot the binary twice.
 */
export function openCodeBinaries(env: Env): string[] {
  if (env.REVIEWER_OPENCODE_PATH) return [env.REVIEWER_OPENCODE_PATH];
  const name = `opencode-${process.platform}-${process.arch}`;
  const cpus = lacksAvx2() ? ["-baseline", ""] : ["", "-baseline"];
  const libraries = existsSync("/etc/alpine-release") ? ["-musl", ""] : ["", "-musl"];
  const found = libraries.flatMap((library) => cpus.flatMap((cpu) => binaryOf(name + cpu + library)));
  if (found.length > 0) return found;
  throw new ReviewError(
    "OPENCODE_MISSING",
    `No OpenCode binary is installed for ${process.platform} ${process.arch}.`,
    {
      hint: `${REINSTALL}, or set REVIEWER_OPENCODE_PATH to OpenCode ${OPENCODE_VERSION}. On Windows, use WSL.`,
    },
  );
}

export async function ripgrepBinary(): Promise<string> {
  try {
    return (await import("@vscode/ripgrep")).rgPath;
  } catch (cause) {
    throw new ReviewError("RIPGREP_MISSING", "The ripgrep binary is not installed.", { hint: `${REINSTALL}.`, cause });
  }
}

function binaryOf(packageName: string): string[] {
  try {
    const launcher = createRequire(import.meta.url).resolve("opencode-ai/package.json");
    const binary = join(dirname(createRequire(launcher).resolve(`${packageName}/package.json`)), "bin", "opencode");
    return existsSync(binary) ? [binary] : [];
  } catch {
    // Only the packages for this platform are installed.
    return [];
  }
}

function lacksAvx2(): boolean {
  return (
    process.arch === "x64" && existsSync("/proc/cpuinfo") && !readFileSync("/proc/cpuinfo", "utf8").includes("avx2")
  );
}
