import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startFakeGitlab } from "@opencode-reviewer/testkit/gitlab";
import { changedFiles, repositoryOf, SHAPES } from "./changes.ts";
import { measure, medians, seconds, type Row } from "./measure.ts";
import { BIN, runReviewer } from "./review-run.ts";

/** Commands that must not start OpenCode. In its place stands a script that records being run. */
export async function* idle(): AsyncIterable<Row> {
  const time = await medians(11, {
    node: async () => (await measure(["-e", "0"], {})).wallMs,
    help: async () => (await measure([BIN, "--help"], {})).wallMs,
  });
  const ratio = time.help / time.node;
  yield {
    measure: "`--help` against `node -e 0`",
    result: `${time.help} ms against ${time.node} ms: ${ratio.toFixed(1)}×`,
    target: "≤ 3×",
    met: ratio <= 3,
  };

  const dir = mkdtempSync(join(tmpdir(), "bench-"));
  const tripwire = join(dir, "opencode");
  writeFileSync(tripwire, '#!/bin/sh\ntouch "$0.started"\n', { mode: 0o700 });
  const repository = repositoryOf(SHAPES.full);
  const gitlab = await startFakeGitlab({ files: changedFiles(SHAPES.full, false) });
  const job = gitlab.openMergeRequest({ files: changedFiles(SHAPES.full, true) }).job();
  await runReviewer(["ci", "--cwd", job.dir], { env: job.env });

  const commands = {
    "`--plan`": ["review", "--cwd", repository.dir, "--base", "main", "--plan"],
    "Nothing to review": ["review", "--cwd", repository.dir, "--base", "feature"],
    "Unchanged re-review": ["ci", "--cwd", job.dir],
  };
  for (const [name, args] of Object.entries(commands)) {
    const env = { ...job.env, REVIEWER_OPENCODE_PATH: tripwire };
    const { wallMs } = await medians(3, { wallMs: async () => (await runReviewer(args, { env })).wallMs });
    const started = existsSync(`${tripwire}.started`);
    yield {
      measure: name,
      result: `${seconds(wallMs)}, OpenCode ${started ? "started" : "not started"}`,
      target: "not started",
      met: !started,
    };
  }
  await gitlab.close();
  repository.remove();
  rmSync(dir, { recursive: true });
}
