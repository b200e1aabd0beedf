import { posix } from "node:path";
import { decodeText, type Change, type Env, type Subject, type Tree } from "@opencode-reviewer/core";
import { BlobReader } from "./blobs.ts";
import { readChangedFiles } from "./changed-files.ts";
import { borrowCheckout } from "./checkout.ts";
import { CHANGE_LIMITS } from "./limits.ts";
import { snapshotIndex, snapshotWorkingTree } from "./snapshot.ts";
import { createStore } from "./store.ts";
import { listTree, writeTree, type Listing } from "./tree.ts";

export interface Repository {
  target: Tree;
  base: Tree;
  head: Tree;
  readChange(): Promise<Change>;
  /** Writes the head tree's files into an empty folder: no `.git`, no filters, and symbolic links as plain text. */
  writeHeadTree(dir: string): Promise<void>;
  /** Stops work in progress, which then rejects. Afterwards nothing is running and nothing more is written. */
  close(): Promise<void>;
}

/** Reads a change without writing to its repository. Nothing is computed until it is asked for, and then only once. */
export function openRepository(
  subject: Subject,
  options: { env: Env; scratchDir: string; signal: AbortSignal },
): Repository {
  const closing = new AbortController();
  const signal = AbortSignal.any([options.signal, closing.signal]);
  const tasks = new Set<Promise<unknown>>();
  const track = async <Result>(work: () => Promise<Result>): Promise<Result> => {
    signal.throwIfAborted();
    const task = work();
    tasks.add(task);
    return task.finally(() => tasks.delete(task));
  };

  let stopped: (() => Promise<unknown>) | undefined;
  const store = once(async () => {
    const created = await createStore(subject.repository, { ...options, signal });
    stopped = () => created.idle();
    return created;
  });
  const blobs = once(async () => new BlobReader(await store()));

  const headId = once(async () => {
    const { kind, commit } = subject.head;
    if (kind === "commit") return commit;
    const checkout = await borrowCheckout(await store(), subject.repository, options.env);
    return kind === "staged" ? snapshotIndex(checkout) : snapshotWorkingTree(await store(), checkout);
  });
  const listingOf = (id: () => string | Promise<string>): (() => Promise<Listing>) =>
    once(async () => listTree(await store(), await id()));
  const headListing = listingOf(headId);

  // A path is looked up in the listing and never handed to git, so no spelling of it can reach outside the tree.
  const treeOf = (listing: () => Promise<Listing>): Tree => ({
    list: () => track(async () => [...(await listing()).keys()]),
    read: (path) =>
      track(async () => {
        const id = (await listing()).get(posix.normalize(path));
        if (id === undefined) return undefined;
        return decodeText((await (await blobs()).read(id, CHANGE_LIMITS.fileBytes)).bytes);
      }),
  });

  const change = once(async (): Promise<Change> => {
    const head = await headId();
    return { base: subject.base, head, files: await readChangedFiles(await store(), subject.base, head) };
  });

  return {
    target: treeOf(listingOf(() => subject.target)),
    base: treeOf(listingOf(() => subject.base)),
    head: treeOf(headListing),
    readChange: () => track(change),
    writeHeadTree: (dir) => track(async () => writeTree(await store(), await headListing(), dir)),
    async close() {
      closing.abort();
      await Promise.allSettled(tasks);
      await stopped?.();
    },
  };
}

function once<Value>(compute: () => Promise<Value>): () => Promise<Value> {
  let value: Promise<Value> | undefined;
  return () => (value ??= compute());
}
