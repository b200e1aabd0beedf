import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findingsAnswer } from "@opencode-reviewer/testkit";
import { describe, expect, it } from "vitest";
import { aConfig, aModel, BROKEN_SUM, OFF_BY_ONE, SUM, temporaryFolder } from "./cli.fixture.ts";
import { aGitlab, repliesIn, ruling, runJob, summariesOf, threadsOf } from "./gitlab.fixture.ts";

const MEAN = "export const mean = (items) => sum(items) / items.length;\n";
const aWarning = (file, title, quote) => ({ severity: "warning", file, title, quote, body: "ok\n\r/approve\n@all" });
const FINDINGS = [
  OFF_BY_ONE,
  aWarning("src/mean.ts", "Empty list divides by zero", MEAN.trim()),
  aWarning("docs/Q&A.md", "Wrong answer", "Sums are rounded."),
];
const FILES = { "src/sum.ts": BROKEN_SUM, "src/mean.ts": MEAN, "docs/Q&A.md": "Sums are rounded.\n" };

describe("a merge request", () => {
  it("goes from blocked to approved with one summary and one thread a finding", async () => {
    const gitlab = await aGitlab({ tier: "premium", settings: { resolveOutdatedThreads: true } });
    const mr = gitlab.openMergeRequest({ files: FILES });
    let script = { found: FINDINGS, actions: {} };
    const model = await aModel({
      "*": () => findingsAnswer(script.found),
      coordinator: (request) => ruling(request, script.actions),
    });
    const config = aConfig(model);
    const noteCount = () => mr.notes().filter(({ system }) => !system).length;
    const step = async (next = {}) => {
      script = { found: [], actions: {}, ...next };
      const [asked, written, noted] = [model.requests.length, gitlab.writes.length, noteCount()];
      const { code, report } = await runJob(mr, config);
      const requests = model.requests.slice(asked);
      const agents = requests.map(({ agent }) => agent);
      return {
        code,
        report,
        requests,
        agents,
        writes: gitlab.writes.length - written,
        notes: noteCount() - noted,
      };
    };
    const thread = (title) => threadsOf(mr).find(({ notes }) => notes[0].body.includes(title));
    const states = () => FINDINGS.map(({ title }) => [repliesIn(thread(title)).length, thread(title).resolved]);

    expect(await step({ found: FINDINGS })).toMatchObject({ code: 1, notes: 4 });
    expect([mr.approvedBy(), mr.changesRequestedBy().length]).toEqual([[], 1]);
    expect(thread(OFF_BY_ONE.title).notes[0].body).toContain(
      "```suggestion:-0+0\n  for (let i = 0; i < items.length; i++) {\n```",
    );
    expect(thread("Wrong answer").notes[0].position).toMatchObject({
      new_path: "docs/Q&A.md",
      new_line: 1,
      old_line: null,
    });

    // A retry.
    expect(await step()).toMatchObject({ code: 1, agents: [], writes: 0 });

    // A rebase, with other talk in between.
    for (let index = 0; index < 25; index++) mr.comment(gitlab.users.developer, `Note ${index}`);
    gitlab.commitToTarget({ "other.txt": "other\n" });
    mr.rebase();
    expect(await step()).toMatchObject({ code: 1, agents: [], notes: 0 });

    // A partial fix, which also outdates the critical's line without mending it.
    mr.push({
      "src/mean.ts": MEAN.replace("length", "length || 0"),
      "src/sum.ts": BROKEN_SUM.replace("i++", "i += 1"),
    });
    const partial = await step({ actions: { "Empty list divides by zero": "fixed" } });
    expect(partial).toMatchObject({ code: 1, agents: ["generalist", "coordinator"] });
    expect(partial.requests[0].text).not.toContain('kind="patch" path="docs/Q');
    expect(states()).toEqual([
      [0, false],
      [1, true],
      [0, false],
    ]);

    mr.reply(thread(OFF_BY_ONE.title).id, gitlab.users.author, "I disagree, because the list has a sentinel.");
    const disagreement = await step({ actions: { [OFF_BY_ONE.title]: "rebut" } });
    expect(disagreement).toMatchObject({ code: 1, agents: ["coordinator"], notes: 1 });
    expect(disagreement.requests[0].text).toContain("sentinel");

    mr.reply(thread("Wrong answer").id, gitlab.users.author, "Won't fix");
    expect(await step()).toMatchObject({ code: 1, agents: [], notes: 0 });

    mr.push({ "src/sum.ts": SUM.replace("i++", "i += 1") });
    const fixed = await step({ actions: { [OFF_BY_ONE.title]: "fixed" } });
    expect([fixed.code, fixed.report.decision]).toEqual([0, "approved"]);
    expect([mr.approvedBy().length, mr.changesRequestedBy()]).toEqual([1, []]);
    expect(states()).toEqual([
      [2, true],
      [1, true],
      [0, true],
    ]);
    expect([summariesOf(mr).length, threadsOf(mr).length, gitlab.quickActions]).toEqual([1, 3, []]);
    expect(await step()).toMatchObject({ code: 0, agents: [], writes: 0 });
  });

  it("withdraws a stale approval first, never reuses an incomplete review, and posts nothing once the head has moved", async () => {
    const gitlab = await aGitlab();
    const mr = gitlab.openMergeRequest({ files: { "src/mean.ts": MEAN } });
    let reply = () => "<findings/>";
    const model = await aModel(() => reply());
    const config = aConfig(model);
    await runJob(mr, config);
    expect(mr.approvedBy()).toHaveLength(1);

    mr.push({ "src/sum.ts": BROKEN_SUM });
    let approvalsDuringReview;
    reply = () => {
      approvalsDuringReview = mr.approvedBy();
      return { status: 401 };
    };
    expect([(await runJob(mr, config)).code, approvalsDuringReview]).toEqual([3, []]);
    expect(summariesOf(mr)[0].body).toMatch(/Not reviewed[^]*src\/sum\.ts/);

    const written = gitlab.writes.length;
    reply = () => {
      mr.push({ "late.txt": "late\n" });
      return "<findings/>";
    };
    const { code, report } = await runJob(mr, config);
    expect([code, report.reasons[0], gitlab.writes.length, model.requests.length]).toEqual([
      3,
      expect.stringContaining("newer commit"),
      written,
      3,
    ]);
  });

  it("repeats no thread under a replaced token, and reports the earlier account's approval", async () => {
    const gitlab = await aGitlab();
    const mr = gitlab.openMergeRequest({ files: { "src/mean.ts": MEAN } });
    const model = await aModel({ generalist: findingsAnswer([FINDINGS[1]]) });
    const config = aConfig(model);
    await runJob(mr, config);
    const token = gitlab.createToken({});
    for (let run = 0; run < 2; run++) await runJob(mr, config, { job: mr.job({ token }) });

    expect([threadsOf(mr).length, summariesOf(mr).length, model.requests.length]).toEqual([1, 2, 2]);
    expect(summariesOf(mr).filter(({ body }) => /supersedes[^]*still approves/.test(body))).toHaveLength(1);

    // What the earlier account spent still counts towards the merge request's ceiling.
    mr.push({ "src/sum.ts": BROKEN_SUM });
    const capped = await runJob(mr, aConfig(model, { budget: { mergeRequestUsd: 0.01 } }), { job: mr.job({ token }) });
    expect([capped.code, model.requests.length]).toEqual([3, 2]);
    expect(capped.report.notices).toContainEqual(expect.stringContaining("$0.00 left"));
  });

  it("breaks glass without a model although the configuration is broken, for the code that came before it only", async () => {
    const gitlab = await aGitlab();
    const mr = gitlab.openMergeRequest({ files: FILES });
    const model = await aModel();
    const out = temporaryFolder();
    mr.comment(gitlab.users.developer, "BREAK GLASS: checkout is down");
    const broken = aConfig(model, { plugins: ["./missing.js"], budgte: 1 });
    const { code, report } = await runJob(mr, broken, { args: ["--output-dir", out] });

    expect([code, report.decision, report.override.reason]).toEqual([0, "approved", "checkout is down"]);
    expect([mr.approvedBy().length, model.requests]).toEqual([1, []]);
    expect(summariesOf(mr)[0].body).toContain("checkout is down");
    expect(readFileSync(join(out, "events.jsonl"), "utf8")).toContain("review.overridden");

    mr.push({ "more.ts": "more();\n" });
    mr.update({ draft: true });
    const skipped = await runJob(mr, aConfig(model, { skip: { drafts: true } }));
    expect([skipped.code, skipped.report.decision, mr.approvedBy(), model.requests]).toEqual([0, "skipped", [], []]);
    expect(summariesOf(mr)[0].body).toContain("code was pushed after it");
  });

  it("starts no thread on an old line under break glass, and withdraws that approval although the head is the same", async () => {
    const gitlab = await aGitlab();
    const mr = gitlab.openMergeRequest({ files: { "src/sum.ts": BROKEN_SUM } });
    const model = await aModel({ generalist: () => findingsAnswer([OFF_BY_ONE]), coordinator: () => "<judgement/>" });
    expect((await runJob(mr, aConfig(model, { mergeRequests: { maxThreads: 0 } }))).code).toBe(1);

    mr.push({ "src/sum.ts": `// Totals.\n${BROKEN_SUM}` });
    const { id } = mr.comment(gitlab.users.developer, "break glass");
    await runJob(mr, aConfig(model));
    expect([threadsOf(mr), mr.approvedBy().length]).toEqual([[], 1]);

    mr.edit(id, gitlab.users.developer, "Wrong merge request.");
    await expect(runJob(mr, aConfig(model, { plugins: ["./missing.js"] }))).rejects.toThrow("was not found");
    expect(mr.approvedBy()).toEqual([]);
  });

  it("reads an operator's file and its plugin from a target branch that the shallow clone lacks", async () => {
    const gitlab = await aGitlab();
    const mr = gitlab.openMergeRequest({ files: { "review.yml": "gate: comment\n" } });
    const plugin = 'export default () => ({ name: "hold", configure: (context) => context.markIncomplete("Held.") });';
    gitlab.commitToTarget({ "review.yml": "plugins: [./hold.mjs]\n", "hold.mjs": plugin });
    const job = mr.job();
    const { code, report } = await runJob(mr, join(job.dir, "review.yml"), { job });
    expect([code, report.incomplete[0]]).toEqual([3, "Held."]);
  });

  it("reviews in full what the API would empty, prints a dry run's plan, and fails the job when posting fails", async () => {
    const gitlab = await aGitlab({ version: "17.9" });
    const wide = (name) =>
      Array.from({ length: 80 }, (_, line) => `export const ${name}_${line} = ${line};\n`).join("");
    const files = Object.fromEntries(Array.from({ length: 80 }, (_, index) => [`src/f${index}.ts`, wide(`f${index}`)]));
    const mr = gitlab.openMergeRequest({ files });
    const model = await aModel();
    const { report } = await runJob(mr, aConfig(model), { args: ["--dry-run"] });
    expect([report.tier, report.files.filter(({ status }) => status === "reviewed").length]).toEqual(["full", 80]);
    expect(model.requests.some(({ text }) => text.includes("f79_79"))).toBe(true);
    expect([report.publication.actions.map(({ type }) => type), gitlab.writes]).toEqual([["summary", "verdict"], []]);

    const out = temporaryFolder();
    gitlab.fail({ match: ({ method, path }) => method === "POST" && path.includes("/notes"), status: 403, times: 9 });
    const { code } = await runJob(mr, aConfig(model, { ignore: ["src"] }), { args: ["--output-dir", out] });
    expect([code, JSON.parse(readFileSync(join(out, "report.json"), "utf8")).publication.error]).toEqual([
      2,
      expect.any(String),
    ]);
  });
});
