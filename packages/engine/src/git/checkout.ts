import { copyFile, readdir, stat, utimes } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Env } from "@opencode-reviewer/core";
import type { Store } from "./store.ts";

/** The settings that say what the files on disk mean. None of them names a program. */
const CARRIED_SETTING =
  /^core\.(autocrlf|eol|filemode|symlinks|ignorecase|precomposeunicode|trustctime|checkstat|longpaths|sparsecheckout|excludesfile|attributesfile)$/;

/** The user's files seen through a copy of their index. Paths pass as Latin-1, which keeps every byte of a name. */
export interface Checkout {
  root: string;
  run(args: string[], paths?: string[]): Promise<Buffer>;
  /** The names of the configured clean filters, which are never run. */
  filters: Set<string>;
  indexCopy: string;
  /** When the user's index was last written; undefined if there is none. */
  indexedAtMs: number | undefined;
}

export async function borrowCheckout(store: Store, root: string, env: Env): Promise<Checkout> {
  const index = await store.locate("index");
  const indexCopy = join(store.dir, "checkout-index");
  const indexedAtMs = (await stat(index).catch(unlessMissing))?.mtimeMs;
  if (indexedAtMs !== undefined) {
    await copyFile(index, indexCopy);
    await dateIndex(indexCopy, indexedAtMs);
    const splitParts = (await readdir(dirname(index))).filter((name) => name.startsWith("sharedindex."));
    for (const name of splitParts) await copyFile(join(dirname(index), name), join(store.dir, name));
  }
  for (const name of ["info/exclude", "info/attributes"]) {
    await copyFile(await store.locate(name), join(store.dir, name)).catch(unlessMissing);
  }

  const home = env.HOME ?? homedir();
  const userFolder = join(env.XDG_CONFIG_HOME || join(home, ".config"), "git");
  const settings = [`core.excludesfile=${userFolder}/ignore`, `core.attributesfile=${userFolder}/attributes`];
  const filters = new Set<string>();
  for (const entry of (await store.ask(["config", "--list", "-z"])).split("\0")) {
    const [key = ""] = entry.split("\n", 1);
    if (CARRIED_SETTING.test(key)) settings.push(entry.replace("\n", "=").replace(/(?<=file=)~(?=\/)/, () => home));
    const filter = /^filter\.(.+)\.(?:clean|process)$/.exec(key)?.[1];
    if (filter) filters.add(filter);
  }

  const flags = [...settings, "core.splitIndex=false"].flatMap((setting) => ["-c", setting]);
  const run: Checkout["run"] = (args, paths = []) =>
    store.run([...flags, ...args], {
      cwd: root,
      env: { GIT_WORK_TREE: root, GIT_INDEX_FILE: indexCopy },
      input: Buffer.from(paths.map((path) => `${path}\0`).join(""), "latin1"),
    });
  return { root, run, filters, indexCopy, indexedAtMs };
}

/** Git rereads a file that is no older than the index, as its times could hide an edit. So a copy's date matters. */
export async function dateIndex(index: string, timeMs: number): Promise<void> {
  const seconds = Math.floor(timeMs / 1000);
  await utimes(index, seconds, seconds);
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
  return undefined;
}
