import { setImmediate } from "node:timers/promises";
import { gitFailure, type Store } from "./store.ts";

const WINDOW = 32;

export interface Blob {
  /** No more than was asked for. */
  bytes: Buffer;
  size: number;
}

/** Reads any number of blobs through one git process, in the order they are asked for. */
export class BlobReader {
  readonly #process: ReturnType<Store["start"]>;
  readonly #output: AsyncIterator<Buffer, undefined>;
  #pending: Buffer = Buffer.alloc(0);
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#process = store.start(["cat-file", "--batch"]);
    this.#output = this.#process.child.stdout[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  }

  /** Hands the blob to `consume` piece by piece (an empty blob as one empty piece), and resolves to its size. */
  stream(id: string, consume: (piece: Buffer) => void): Promise<number> {
    this.#process.child.stdin.write(`${id}\n`);
    // A failure leaves the output at an unknown place, so it fails every later request too.
    const answer = this.#queue.then(() => this.#receive(consume));
    this.#queue = answer;
    return answer;
  }

  async read(id: string, maxBytes: number): Promise<Blob> {
    const pieces: Buffer[] = [];
    let kept = 0;
    const size = await this.stream(id, (piece) => {
      if (kept >= maxBytes) return;
      pieces.push(piece);
      kept += piece.length;
    });
    return { bytes: Buffer.concat(pieces, Math.min(kept, maxBytes)), size };
  }

  async close(): Promise<void> {
    const { child, exit } = this.#process;
    child.stdin.destroy();
    child.stdout.destroy();
    // Requests report their own failures; this only waits for the process to go.
    await exit.catch(() => {});
  }

  async #receive(consume: (piece: Buffer) => void): Promise<number> {
    while (!this.#pending.includes("\n")) this.#pending = Buffer.concat([this.#pending, await this.#next()]);
    const header = (await this.#take(this.#pending.indexOf("\n") + 1)).toString().trim();
    const size = Number(/ blob (\d+)$/.exec(header)?.[1]);
    if (Number.isNaN(size)) throw gitFailure(`object ${header}`);

    let left = size;
    do {
      const piece = await this.#take(left);
      left -= piece.length;
      consume(piece);
    } while (left > 0);
    await this.#take(1);
    return size;
  }

  async #take(maxBytes: number): Promise<Buffer> {
    if (this.#pending.length === 0) this.#pending = await this.#next();
    const piece = this.#pending.subarray(0, maxBytes);
    this.#pending = this.#pending.subarray(piece.length);
    return piece;
  }

  async #next(): Promise<Buffer> {
    // The exit explains a broken pipe better than the stream's error does.
    const next = await this.#output.next().catch(() => undefined);
    if (next?.value) return next.value;
    throw gitFailure((await this.#process.exit).stderr);
  }
}

/** Visits items a few at a time: enough to keep git busy, and few enough to leave the event loop free. */
export async function mapWithBlobs<Item, Result>(
  store: Store,
  items: Item[],
  visit: (item: Item, blobs: BlobReader) => Promise<Result>,
): Promise<Result[]> {
  const blobs = new BlobReader(store);
  const results: Result[] = [];
  try {
    for (let start = 0; start < items.length; start += WINDOW) {
      const outcomes = await Promise.allSettled(items.slice(start, start + WINDOW).map((item) => visit(item, blobs)));
      for (const outcome of outcomes) {
        if (outcome.status === "rejected") throw outcome.reason;
        results.push(outcome.value);
      }
      await setImmediate();
      store.signal.throwIfAborted();
    }
    return results;
  } finally {
    await blobs.close();
  }
}
