import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, ReviewError } from "@opencode-reviewer/core";
import { EventLog } from "./event-log.ts";

export interface OutputFolder {
  events: EventLog;
  write(name: "report.json" | "opencode.json", data: unknown): void;
}

/** Opened before any model is paid for, so that a folder that cannot be written costs nothing. */
export function openOutputFolder(dir: string): OutputFolder {
  const writing = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (cause) {
      throw new ReviewError("OUTPUT_DIR", `Cannot write to ${dir}: ${messageOf(cause)}`, {
        hint: "Give --output-dir a folder that can be written.",
        cause,
      });
    }
  };
  return writing(() => {
    mkdirSync(dir, { recursive: true });
    // An earlier run's report must not pass for this one's, and a link that a change put here must not be followed.
    for (const name of ["report.json", "events.jsonl"]) rmSync(join(dir, name), { force: true });
    return {
      events: new EventLog(join(dir, "events.jsonl")),
      write: (name, data) =>
        writing(() => {
          rmSync(join(dir, name), { force: true });
          writeFileSync(join(dir, name), `${JSON.stringify(data, null, 2)}\n`);
        }),
    };
  });
}
