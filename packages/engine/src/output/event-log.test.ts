import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { EventLog } from "./event-log.ts";

it("writes after 100 lines or 50 ms, whichever comes first", () => {
  vi.useFakeTimers();
  const dir = mkdtempSync(join(tmpdir(), "event-log-"));
  onTestFinished(() => {
    vi.useRealTimers();
    rmSync(dir, { recursive: true });
  });
  const log = new EventLog(join(dir, "events.jsonl"));
  const written = () => readFileSync(join(dir, "events.jsonl"), "utf8").split("\n").length - 1;

  for (let index = 0; index < 103; index++) log.append({ index, text: "two\nlines" });
  expect(written()).toBe(100);
  vi.advanceTimersByTime(49);
  expect(written()).toBe(100);
  vi.advanceTimersByTime(1);
  expect(written()).toBe(103);
});
