import type { Judgement } from "../answers/judgement-answer.ts";
import type { Docket, DocketThread } from "./docket.ts";
import { latestActivity, type History, type Remark } from "./history.ts";
import { CLOSING_WORDS, type Ledger } from "./ledger.ts";

export type Ruling = Judgement["threads"][number];

/** Acts on the coordinator's word about an earlier finding, where there is ground for it: new code, or a new reply. */
export function applyRuling(
  { action, text }: Ruling,
  { finding, dismissed, unread }: DocketThread,
  context: { ledger: Ledger; docket: Docket; history: History },
): void {
  const { ledger, docket, history } = context;
  const objection = unread.at(-1);
  const answer = (remark: Remark, heading: string): void =>
    ledger.reply({ key: `note:${remark.note.id}`, threadId: remark.thread.id }, heading, text);

  if (action === "worse") {
    if (!docket.codeChanged) return;
    if (dismissed) ledger.reopen(finding, "Reopened, because this became worse.", text, latestActivity(history.view));
  } else if (action === "fixed" && docket.codeChanged) {
    ledger.close(finding, "fixed", text);
  } else if (objection && action === "rebut") {
    answer(objection, "This still stands.");
  } else if (objection) {
    ledger.close(finding, "accepted", text, objection.note.author.name);
    if (objection.thread !== history.threads.get(finding.id)) answer(objection, CLOSING_WORDS.accepted);
  }
}
