import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import type { Env, Routing } from "@opencode-reviewer/core";
import { z } from "zod";
import { ReceivedRouting } from "./received-routing.ts";

export const CACHE_VARIABLES = ["XDG_CACHE_HOME", "HOME"];

const Saved = z.object({ version: z.literal(1), savedAt: z.iso.datetime(), routing: ReceivedRouting });
type Saved = z.output<typeof Saved>;

/** The last good routing of one control plane, kept between runs. Neither method rejects. */
export class RoutingCache {
  readonly #file: string | undefined;

  constructor(url: string, env: Env) {
    // A relative folder would lie in the checkout, which the change's author controls.
    const root = [env.XDG_CACHE_HOME, env.HOME && join(env.HOME, ".cache")].find((dir) => dir && isAbsolute(dir));
    const key = createHash("sha256").update(url).digest("hex").slice(0, 16);
    this.#file = root && join(root, "opencode-reviewer", `routing-${key}.json`);
  }

  async read(): Promise<Saved | undefined> {
    if (!this.#file) return undefined;
    try {
      return Saved.parse(JSON.parse(await readFile(this.#file, "utf8")));
    } catch {
      // Missing, damaged or from another release: the local routing still works.
      return undefined;
    }
  }

  async write(routing: Routing): Promise<void> {
    if (!this.#file) return;
    // Renamed into place, because reviews on one runner share the file.
    const draft = `${this.#file}.${randomUUID()}`;
    const saved: Saved = { version: 1, savedAt: new Date().toISOString(), routing };
    try {
      await mkdir(dirname(this.#file), { recursive: true });
      await writeFile(draft, JSON.stringify(saved), { mode: 0o600 });
      await rename(draft, this.#file);
    } catch {
      // Read-only homes are common on runners, and this run has the routing in memory.
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }
}
