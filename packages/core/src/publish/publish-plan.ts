import { z } from "zod";
import type { ChangedFile } from "../change/change.ts";
import type { MergeRequestHost, PublishAction, Thread } from "../host/merge-request.ts";
import { dismissalsOf } from "../merge-request/dismissals.ts";
import { encodeData, markedNote, readMarker } from "../merge-request/markers.ts";
import { ReviewState, TrackedFinding, type PendingReply } from "../merge-request/state.ts";
import { isApproval } from "../report/decision.ts";
import { truncate } from "../text/format.ts";
import { threadText } from "./finding-text.ts";
import { positionOf } from "./position.ts";
import { summaryText, type SummaryInput } from "./summary.ts";

// Half of the megabyte that a note may hold.
const STATE_CHARACTERS = 500_000;

/** The marker of a reply that turned a plain comment into a thread. */
const OpeningReply = z.object({ opens: z.literal(true) });

export interface PublishInput extends Omit<SummaryInput, "threaded" | "host"> {
  host: Pick<MergeRequestHost, "fileUrl" | "suggestionInfo">;
  files: readonly ChangedFile[];
}

/**
 * The writes that take the merge request from how it stands to how it should. Planning again after any prefix of them
 * gives the rest, which is what makes a killed run safe to repeat.
 */
export function planPublishing(input: PublishInput): PublishAction[] {
  const { report, history, settings } = input;
  const threads = newThreads(input);
  const replies = input.state.replies.flatMap((reply) => {
    const thread = threadOf(reply, input);
    return thread ? [{ reply, threadId: thread.id, opens: !thread.resolvable || undefined }] : [];
  });
  const state = { ...input.state, replies: replies.map(({ reply }) => reply) };
  const threaded = new Set([...history.threads.keys(), ...threads.map(({ findingId }) => findingId)]);

  const approve = settings.gate === "approve" && isApproval(report.decision);
  const block = settings.gate !== "comment" && report.decision === "significant_concerns";
  const verdict: PublishAction = { type: "verdict", approve, block };
  const hasApproved = history.view.approvedBy.some(({ id }) => id === history.view.self.id);
  // An approval is withdrawn first and given last, so that an interruption never leaves one without its review.
  return [
    ...(approve ? [] : [verdict]),
    ...summary({ ...input, state, threaded }),
    ...threads,
    ...replies.map(({ reply, threadId, opens }): PublishAction => ({
      type: "reply",
      threadId,
      body: markedNote("reply", reply.text, { key: reply.key, opens }),
    })),
    ...resolutions(input, new Set(replies.map(({ threadId }) => threadId))),
    ...(approve && (!hasApproved || state.verdictProblem) ? [verdict] : []),
  ];
}

function threadOf({ key, threadId, findingId = "" }: PendingReply, { history }: PublishInput): Thread | undefined {
  if (history.posted.has(key)) return undefined;
  return threadId === undefined
    ? history.threads.get(findingId)
    : history.view.threads.find(({ id }) => id === threadId);
}

/** The report's findings come most severe first, so the least severe are the ones left to the summary. */
function newThreads({
  report,
  state,
  history,
  files,
  host,
  settings,
}: PublishInput): (PublishAction & { type: "thread" })[] {
  const room = Math.max(0, settings.mergeRequests.maxThreads - history.threads.size);
  const placed = report.findings.flatMap((finding) => {
    const tracked = state.findings.find(({ id }) => id === finding.id);
    const position = tracked && !tracked.summaryOnly && !history.threads.has(finding.id) && positionOf(finding, files);
    return position ? [{ finding, tracked, position }] : [];
  });
  return placed.slice(0, room).map(({ finding, tracked, position }) => ({
    type: "thread",
    findingId: finding.id,
    position,
    body: markedNote("thread", threadText(finding, host), shortened(tracked, 3_000)),
  }));
}

function resolutions({ report, history, state, settings }: PublishInput, replyingIn: Set<string>): PublishAction[] {
  const wanted = new Map<string, boolean>();
  const findingThreads = new Set(history.threads.values());
  for (const thread of history.view.threads) {
    const last = thread.notes.at(-1);
    const weSpokeLast =
      replyingIn.has(thread.id) || (last?.trusted === true && readMarker(last.body)?.kind === "reply");
    // Our reply turns a plain comment into a thread, and an open thread can block the merge.
    // One that a person started as a thread is theirs to resolve.
    const isOurDoing = replyingIn.has(thread.id)
      ? !thread.resolvable
      : OpeningReply.safeParse(readMarker(last?.body ?? "")?.data).success;
    if (weSpokeLast && !findingThreads.has(thread) && (isOurDoing || thread.notes[0].trusted))
      wanted.set(thread.id, true);

    const [id] = [...history.threads].find(([, own]) => own === thread) ?? [];
    const closed = report.closed?.find((finding) => finding.id === id);
    // A person who reopens a fixed thread to say more is left to it.
    if (closed && (closed.status === "dismissed" || weSpokeLast)) wanted.set(thread.id, true);
    // A dismissal that was made while the review ran is not in the report, and reopening would erase it.
    const tracked = state.findings.find((finding) => finding.id === id);
    const isDismissed = tracked && dismissalsOf(tracked, history, settings.mergeRequests).dismissal;
    if (!report.override && !isDismissed && report.findings.some((finding) => finding.id === id))
      wanted.set(thread.id, false);
  }
  return history.view.threads.flatMap(({ id, resolved: current }) => {
    const resolved = wanted.get(id);
    return resolved === undefined || resolved === (current !== undefined)
      ? []
      : [{ type: "resolve", threadId: id, resolved }];
  });
}

function summary(input: SummaryInput): PublishAction[] {
  const { summary: existing, view, state: stored } = input.history;
  const render = (jobUrl: string | undefined): string => {
    const state = { ...input.state, jobUrl };
    return markedNote("summary", summaryText({ ...input, state }), compacted(state));
  };
  // A new job's link alone is no reason to edit.
  if (existing?.body.replaceAll("\r", "").trim() === render(stored.jobUrl)) return [];
  return [{ type: "summary", noteId: existing?.id, body: render(view.jobUrl) }];
}

/** Gives up what costs least to lose until the state fits. Without its files, the next run reviews them again. */
function compacted(whole: ReviewState): ReviewState {
  const steps: ((state: ReviewState) => ReviewState)[] = [
    (state) => ({ ...state, files: state.files.map((file) => ({ ...file, lines: undefined })) }),
    (state) => ({ ...state, findings: state.findings.map((finding) => shortened(finding, 300)) }),
    (state) => ({ ...state, files: [], settled: undefined }),
  ];
  // Parsing puts the keys in one order, so that equal states give equal notes.
  let state = ReviewState.parse(whole);
  for (const step of steps) {
    if (encodeData(state).length <= STATE_CHARACTERS) break;
    state = step(state);
  }
  return state;
}

function shortened(finding: TrackedFinding, length: number): TrackedFinding {
  const { title, body, quote, fix } = finding;
  // Half a quote would not anchor, and half a fix would be wrong.
  const whole = (code: string | undefined): string | undefined => (code && code.length > length ? undefined : code);
  return TrackedFinding.parse({
    ...finding,
    title: truncate(title, length),
    body: truncate(body, length),
    quote: whole(quote),
    fix: whole(fix),
  });
}
