import { startFakeGitlab } from "@opencode-reviewer/testkit/gitlab";
import { onTestFinished } from "vitest";
import { runCli, SUM, withReport } from "./cli.fixture.ts";

export async function aGitlab(options = {}) {
  const gitlab = await startFakeGitlab({ files: { "src/sum.ts": SUM }, ...options });
  onTestFinished(() => gitlab.close());
  return gitlab;
}

/** Runs `ci` in a fresh job of the merge request. */
export async function runJob(mergeRequest, config, { args = [], job = mergeRequest.job() } = {}) {
  return withReport(
    await runCli(["ci", "--cwd", job.dir, "--config", config, "--format", "json", ...args], { env: job.env }),
  );
}

const isKind = (kind) => (note) => note.body.startsWith(`<!-- opencode-reviewer:v1 ${kind} -->`);
export const summariesOf = (mergeRequest) => mergeRequest.notes().filter(isKind("summary"));
export const threadsOf = (mergeRequest) => mergeRequest.discussions().filter(({ notes }) => isKind("thread")(notes[0]));
export const repliesIn = (thread) => thread.notes.filter(isKind("reply"));

/** A coordinator's answer that rules on the threads with these titles. */
export function ruling(request, actions) {
  const shown = [...request.text.matchAll(/<thread id="(t\d+)"[^>]*>\n<title>(.*)<\/title>/g)];
  const rulings = shown.flatMap(([, id, title]) =>
    actions[title] ? `<thread id="${id}" action="${actions[title]}">Checked.</thread>` : [],
  );
  return `<judgement>${rulings.join("")}</judgement>`;
}
