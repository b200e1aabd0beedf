import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { mapWithBlobs } from "./blobs.ts";
import { splitFields, type Store } from "./store.ts";

/** Blob ids by path. Submodules are not files, and are left out. */
export type Listing = Map<string, string>;

/** Names that git allows and this file system does not: too long, not encodable, or equal to another but for case. */
const UNWRITABLE_NAME = new Set(["ENAMETOOLONG", "EILSEQ", "EINVAL", "EEXIST", "EISDIR", "ENOTDIR"]);

export async function listTree(store: Store, tree: string): Promise<Listing> {
  const listing: Listing = new Map();
  for (const entry of splitFields(await store.run(["ls-tree", "-r", "-z", tree]))) {
    const tab = entry.indexOf("\t");
    const [, type, id] = entry.slice(0, tab).split(" ");
    if (type === "blob" && id) listing.set(entry.slice(tab + 1), id);
  }
  return listing;
}

/** Writes every blob as a plain file, so a symbolic link leads nowhere and nothing is executable. */
export async function writeTree(store: Store, listing: Listing, dir: string): Promise<void> {
  mkdirSync(dir, { recursive: true });
  const folders = new Set<string>();

  // Synchronous calls cost far less for small files, and each handles one piece of a pipe's output at most.
  const create = (file: string, piece: Buffer): boolean => {
    try {
      const folder = dirname(file);
      if (!folders.has(folder)) mkdirSync(folder, { recursive: true });
      folders.add(folder);
      writeFileSync(file, piece, { flag: "wx" });
      return true;
    } catch (error) {
      // One such name must not cost the whole review; if the file changed, its patch is still shown.
      if (UNWRITABLE_NAME.has((error as NodeJS.ErrnoException).code ?? "")) return false;
      throw error;
    }
  };

  await mapWithBlobs(store, [...listing], async ([path, id], blobs) => {
    if (!isSafePath(path)) return;
    const file = join(dir, path);
    let created: boolean | undefined;
    await blobs.stream(id, (piece) => {
      if (created === undefined) created = create(file, piece);
      else if (created) appendFileSync(file, piece);
    });
  });
}

/** A hand-made tree can hold `..`, or `.git` in any of the spellings that macOS and Windows take for it. */
function isSafePath(path: string): boolean {
  return path
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .split(/[/\\]/)
    .every((name) => !/^(\.\.?|(\.git|git~1)[. ]*(:.*)?)$/is.test(name));
}
