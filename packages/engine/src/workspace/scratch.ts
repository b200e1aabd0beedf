import { mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, ReviewError } from "@opencode-reviewer/core";
import { onHostDeath } from "./watchdog.ts";

export interface Scratch {
  dir: string;
  remove(): Promise<void>;
}

/** A private folder for one review. It holds keys and source, so it goes even when this process is killed. */
export async function createScratch(): Promise<Scratch> {
  try {
    const dir = await realpath(await mkdtemp(join(tmpdir(), "opencode-reviewer-")));
    // The second try is for a dying OpenCode that was still writing.
    const watchdog = onHostDeath('rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }', dir);
    return { dir, remove: () => watchdog.fire() };
  } catch (cause) {
    throw new ReviewError("NO_TEMPORARY_FOLDER", `Cannot create a temporary folder: ${messageOf(cause)}`, {
      hint: "Set TMPDIR to a folder that can be written.",
      cause,
    });
  }
}
