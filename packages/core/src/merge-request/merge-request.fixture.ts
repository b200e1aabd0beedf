import { aChange, aFinding, aReport } from "../../../testkit/src/index.ts";
import { anchorFinding } from "../findings/anchor.ts";
import { planPublishing } from "../publish/publish-plan.ts";
import { decide } from "../report/decision.ts";
import { Settings } from "../settings/settings.ts";
import { Coverage } from "./coverage.ts";
import { readHistory } from "./history.ts";
import { Rereview } from "./rereview.ts";
import { tally } from "./tally.ts";

const person = (name, traits) => ({ id: name, name, bot: false, developer: true, ...traits });
export const people = {
  self: person("reviewer", { bot: true }),
  author: person("author"),
  developer: person("developer"),
  guest: person("guest", { developer: false }),
  otherBot: person("other-bot", { bot: true }),
};

const host = { fileUrl: (path) => `https://host.test/${path}`, suggestionInfo: (below) => `suggestion:-0+${below}` };

/** A discussion as plain data, with the pure steps of a review run over it. */
export class Discussion {
  view = {
    self: people.self,
    author: people.author,
    open: true,
    labels: [],
    head: "h",
    versionAt: 0,
    threads: [],
    approvedBy: [],
  };
  #clock = 0;

  constructor(before = {}, settings = {}) {
    this.before = before;
    this.settings = Settings.parse(settings);
  }

  say(author, body, thread) {
    const id = String(++this.#clock);
    const note = {
      id,
      author,
      body,
      createdAt: this.#clock,
      url: `https://host.test/#${id}`,
      trusted: author === this.view.self,
    };
    if (thread) Object.assign(thread, { resolvable: true }).notes.push(note);
    else this.view.threads.push({ id, notes: [note], resolvable: false });
    return thread ?? this.view.threads.at(-1);
  }

  resolve(thread, by, automatic = false) {
    thread.resolved = { by, at: ++this.#clock, automatic };
  }

  get findingThreads() {
    return [...readHistory(this.view).threads.values()];
  }

  /** `found` are drafts that reviewers report, `rulings` the coordinator's word on threads. `meanwhile` runs before posting. */
  async review(after, { found = [], rulings = [], repeats = [], answer = "", policies = [], meanwhile } = {}) {
    const change = aChange({ before: this.before, after: { ...this.before, ...after } });
    const history = readHistory(this.view);
    const coverage = new Coverage(history.state.files, change.allFiles);
    const { mergeRequests } = this.settings;
    const rereview = await Rereview.begin({ history, coverage, change, settings: mergeRequests }, policies);

    const anchored = await Promise.all(
      found.map((draft) => anchorFinding(draft, { ...change, files: change.allFiles })),
    );
    const { agent, category, source } = aFinding();
    const numbered = anchored.map((one, index) => ({ agent, category, source, ...one, id: `f${index + 1}` }));
    const { state } = rereview.end({
      ...rereview.dropLateSuggestions(numbered, "key"),
      hearing: { heard: rereview.docket.threads, rulings, repeats: new Map(repeats), answer },
      finished: new Map([["key", new Set(change.allFiles.map(({ path }) => path))]]),
      failedChecks: [],
      isWhole: true,
    });
    const { open: findings, closed, refusals } = tally(rereview.ledger, history, mergeRequests);
    const report = aReport({
      findings,
      closed,
      ...decide({ findings, incomplete: [], reviewedFiles: 1, warningLimit: 3 }),
    });
    const stored = { ...state, findings: rereview.ledger.findings, replies: rereview.ledger.replies };
    const input = { report, state: stored, host, settings: this.settings, alerts: refusals, files: change.allFiles };

    meanwhile?.();
    const plan = planPublishing({ ...input, history: readHistory(this.view) });
    for (const action of plan) this.#apply(action);
    for (const action of planPublishing({ ...input, history: readHistory(this.view) })) this.#apply(action);
    return { report, plan, docket: rereview.docket, summary: readHistory(this.view).summary.body };
  }

  #apply(action) {
    const { self, threads } = this.view;
    const thread = threads.find(({ id }) => id === action.threadId);
    if (action.type === "verdict") this.view.approvedBy = action.approve ? [self] : [];
    else if (action.type === "resolve" && action.resolved) this.resolve(thread, self);
    else if (action.type === "resolve") delete thread.resolved;
    else if (action.noteId) threads.find(({ id }) => id === action.noteId).notes[0].body = action.body;
    else this.say(self, action.body, thread);
  }
}
