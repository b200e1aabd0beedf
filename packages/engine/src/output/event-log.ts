import { appendFileSync, writeFileSync } from "node:fs";

const BATCH_LINES = 100;
const BATCH_MS = 50;

/** A JSONL file that is appended to in batches of whole lines, so that it can be read after a crash. */
export class EventLog {
  readonly #path: string;
  #lines: string[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string) {
    this.#path = path;
    writeFileSync(path, "");
  }

  append(event: unknown): void {
    this.#lines.push(`${JSON.stringify(event)}\n`);
    if (this.#lines.length >= BATCH_LINES) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    try {
      appendFileSync(this.#path, this.#lines.splice(0).join(""));
    } catch {
      // A full disk must not end a review that has been paid for; writing the report will say what is wrong.
    }
  }
}
