import {
  isReviewError,
  messageOf,
  planPublishing,
  readHistory,
  type ChangedFile,
  type History,
  type MergeRequestHost,
  type Publication,
  type PublishAction,
  type Report,
  type ReviewState,
  type Settings,
} from "@opencode-reviewer/core";

export interface Draft {
  report: Report;
  state: ReviewState;
  /** Sentences that the summary shows prominently. */
  alerts: string[];
  files: readonly ChangedFile[];
  /** The one that the review was made against. */
  targetBranch: string;
}

export interface Published extends Publication {
  /** The head or the target branch has changed, so publishing stopped. */
  stale: boolean;
  refusals: string[];
}

/** Applies publish plans through a host, or in a dry run only lists them. */
export class Publisher {
  readonly #host: MergeRequestHost;
  readonly #settings: Settings;
  readonly #published: Published;

  constructor(host: MergeRequestHost, settings: Settings, dryRun: boolean) {
    this.#host = host;
    this.#settings = settings;
    this.#published = { dryRun, actions: [], stale: false, refusals: [] };
  }

  async readHistory(): Promise<History> {
    return readHistory(await this.#host.read(this.#settings.mergeRequests.trustedAuthors.map(String)));
  }

  async withdrawApproval(): Promise<void> {
    const action: PublishAction = { type: "verdict", approve: false, block: false };
    this.#published.actions.push(action);
    if (!this.#published.dryRun) await this.#host.apply(action);
  }

  /** Never rejects: a review that has been paid for still gets its report. */
  async publish(draft: Draft): Promise<Published> {
    try {
      const state = structuredClone(draft.state);
      const plan = await this.#plan({ ...draft, state });
      if (this.#published.dryRun) this.#published.actions.push(...plan);
      else if (await this.#apply(plan, state)) {
        // Only now are the threads' links known, and what the host refused.
        const rest = await this.#plan({ ...draft, state });
        await this.#apply(
          rest.filter(({ type }) => type === "summary"),
          state,
        );
      }
    } catch (error) {
      this.#published.error = [messageOf(error), isReviewError(error) && error.hint].filter(Boolean).join(" ");
    }
    return this.#published;
  }

  /** Against the merge request as it is now, since a review takes minutes. */
  async #plan(draft: Draft): Promise<PublishAction[]> {
    const history = await this.readHistory();
    this.#published.stale = history.view.head !== draft.report.head || history.view.targetBranch !== draft.targetBranch;
    return this.#published.stale
      ? []
      : planPublishing({ ...draft, history, host: this.#host, settings: this.#settings });
  }

  /** Returns whether the summary may be out of date afterwards. */
  async #apply(plan: PublishAction[], state: ReviewState): Promise<boolean> {
    const problemBefore = state.verdictProblem;
    for (const action of plan) {
      const result = await this.#host.apply(action);
      if (result.status === "stale") {
        this.#published.stale = true;
        return false;
      }
      const refusal = result.status === "refused" ? result.reason : undefined;
      if (refusal === undefined) this.#published.actions.push(action);
      else if (action.type === "summary") throw new Error(`The summary could not be posted. ${refusal}`);
      else this.#published.refusals.push(refusal);

      if (action.type === "verdict") state.verdictProblem = refusal;
      const unplaced =
        action.type === "thread" && refusal !== undefined && state.findings.find(({ id }) => id === action.findingId);
      if (unplaced) unplaced.summaryOnly = true;
    }
    return state.verdictProblem !== problemBefore || plan.some(({ type }) => type === "thread" || type === "reply");
  }
}
