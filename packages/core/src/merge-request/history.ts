import { z } from "zod";
import type { MergeRequestView, Note, Thread } from "../host/merge-request.ts";
import { MARKER_VERSION, readMarker } from "./markers.ts";
import { ReviewState, TrackedFinding } from "./state.ts";

/** Something that a person wrote. */
export interface Remark {
  note: Note;
  thread: Thread;
}

/** What earlier runs left in a merge request, and what people have said. */
export interface History {
  view: MergeRequestView;
  state: ReviewState;
  /** Our own summary, which we can edit. */
  summary?: Note;
  /** The summary of an earlier account, which we cannot. */
  superseded?: Note;
  /** A summary exists, but its state is damaged or from a newer release. */
  unreadable: boolean;
  /** The ids of other accounts that have posted as the reviewer. */
  formerAccounts: Set<string>;
  /** By finding id. */
  threads: Map<string, Thread>;
  /** The keys of the replies that have been posted. */
  posted: Set<string>;
  remarks: Remark[];
}

const ReplyData = z.object({ key: z.string() });

export function readHistory(view: MergeRequestView): History {
  const summaries: { note: Note; state: ReviewState | undefined }[] = [];
  const inThreads: TrackedFinding[] = [];
  const found = { threads: new Map<string, Thread>(), posted: new Set<string>(), remarks: [] as Remark[] };

  for (const thread of view.threads) {
    for (const note of thread.notes) {
      const marker = note.trusted ? readMarker(note.body) : undefined;
      const data = marker?.version === MARKER_VERSION ? marker.data : undefined;
      if (!marker) {
        if (note.author.id !== view.self.id) found.remarks.push({ note, thread });
      } else if (marker.kind === "summary") {
        summaries.push({ note, state: ReviewState.safeParse(data).data });
      } else if (marker.kind === "reply") {
        found.posted.add(ReplyData.safeParse(data).data?.key ?? "");
      } else {
        const finding = TrackedFinding.safeParse(data).data;
        if (!finding || found.threads.has(finding.id)) continue;
        found.threads.set(finding.id, thread);
        inThreads.push(finding);
      }
    }
  }

  const own = summaries.find(({ note }) => note.author.id === view.self.id);
  const earlier = summaries.findLast(({ note }) => note.author.id !== view.self.id);
  const current = own ?? earlier;
  const state = current?.state ?? ReviewState.parse({});
  // Each thread carries its finding, so that a deleted summary loses none and repeats none.
  const lost = inThreads.filter(({ id }) => !state.findings.some((finding) => finding.id === id));
  return {
    ...found,
    view,
    state: { ...state, findings: [...state.findings, ...lost], judged: lost.length > 0 ? undefined : state.judged },
    summary: own?.note,
    superseded: earlier?.note,
    formerAccounts: new Set(summaries.map(({ note }) => note.author.id).filter((id) => id !== view.self.id)),
    unreadable: current !== undefined && current.state === undefined,
  };
}

/** The time of the latest event in the discussion, by the host's clock. */
export function latestActivity({ threads }: MergeRequestView): number {
  return threads.reduce(
    (latest, { notes, resolved }) => Math.max(latest, resolved?.at ?? 0, notes.at(-1)?.createdAt ?? 0),
    0,
  );
}
