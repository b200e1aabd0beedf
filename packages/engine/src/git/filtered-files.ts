import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { lstat } from "node:fs/promises";
import { mapWithBlobs } from "./blobs.ts";
import { dateIndex, type Checkout } from "./checkout.ts";
import type { RawEntry } from "./raw-diff.ts";
import { splitFields, type Store } from "./store.ts";

const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:([0-9a-f]{64})\nsize (\d+)\n/;
const LFS_POINTER_BYTES = 1024;
const DAY_MS = 86_400_000;

/**
 * A file under a clean filter differs from its blob even when nobody touched it, and filters are never run. This finds
 * the untouched ones among `suspects` without them: by the hash in an LFS pointer, or else by the index's file times.
 */
export async function findUntouchedFiltered(
  store: Store,
  checkout: Checkout,
  suspects: RawEntry[],
): Promise<Set<string>> {
  const { indexedAtMs, indexCopy } = checkout;
  const edits = suspects.filter(({ letter, oldMode, newMode }) => letter === "M" && oldMode === newMode);
  if (checkout.filters.size === 0 || indexedAtMs === undefined) return new Set();

  const paths = edits.map((entry) => entry.path);
  // Three fields a path: its name, the attribute's name, and the value.
  const attributes = splitFields(await checkout.run(["check-attr", "-z", "--stdin", "filter"], paths), "latin1");
  const filtered = edits.filter(
    (entry, index) => entry.oldMode.startsWith("100") && checkout.filters.has(attributes[index * 3 + 2] ?? ""),
  );
  if (filtered.length === 0) return new Set();

  // With an index from the future, git goes by file times and sizes alone.
  await dateIndex(indexCopy, Date.now() + DAY_MS);
  const listed = await checkout.run(["diff-files", "-z", "--name-only", "--ignore-submodules=all"]);
  const touched = new Set(splitFields(listed, "latin1"));
  await dateIndex(indexCopy, indexedAtMs);

  const untouched = new Set<string>();
  await mapWithBlobs(store, filtered, async ({ path, oldBlob }, blobs) => {
    const pointer = LFS_POINTER.exec((await blobs.read(oldBlob, LFS_POINTER_BYTES)).bytes.toString());
    const file = Buffer.concat([Buffer.from(`${checkout.root}/`), Buffer.from(path, "latin1")]);
    const stats = await lstat(file);
    if (!touched.has(path) && stats.mtimeMs <= indexedAtMs) untouched.add(path);
    else if (stats.size === Number(pointer?.[2]) && (await sha256(file, store.signal)) === pointer?.[1])
      untouched.add(path);
  });
  return untouched;
}

async function sha256(file: Buffer, signal: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  for await (const piece of createReadStream(file, { signal })) hash.update(piece as Buffer);
  return hash.digest("hex");
}
