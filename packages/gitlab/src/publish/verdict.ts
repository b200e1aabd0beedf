import type { ActionResult } from "@opencode-reviewer/core";
import { hasStatus } from "../client/errors.ts";
import { optional, type MergeRequest, type Version } from "../client/schemas.ts";
import { poll } from "../client/wait.ts";
import { writeOnce } from "../client/write-once.ts";
import { hasMoved, type Session } from "./session.ts";

const DONE: ActionResult = { status: "done" };
const STALE: ActionResult = { status: "stale" };
const UNSETTLED = new Set(["preparing", "checking", "approvals_syncing"]);

export async function applyVerdict(
  session: Session,
  verdict: { approve: boolean; block: boolean },
): Promise<ActionResult> {
  // Approving comes first because it also lifts our block, even on servers with no other way to.
  const approval = verdict.approve ? await approve(session) : await unapprove(session);
  if (approval.status === "stale") return approval;
  const block = await setBlock(session, verdict.block);
  return block.status === "done" ? approval : block;
}

async function isApproved({ api, self }: Session): Promise<boolean> {
  return (await api.approvers()).some(({ id }) => id === self.id);
}

async function approve(session: Session): Promise<ActionResult> {
  const { api, client, refs, self } = session;
  // Until a push has been worked through, GitLab may yet reset approvals, a new one included.
  const [mergeRequest] = await poll(
    () => Promise.all([api.show(), api.versions()]),
    ([current, [newest]]) => hasMoved(current, session) || isSettled(current, newest),
    client.wait,
  );
  if (hasMoved(mergeRequest, session)) return STALE;
  if (await isApproved(session)) return DONE;

  try {
    await writeOnce(
      () => api.approve(refs.head_sha),
      () => isApproved(session),
      client.wait,
    );
  } catch (error) {
    if (hasStatus(error, 409)) return STALE;
    if (!hasStatus(error, 401, 403, 404, 405)) throw error;
    // 401 also means "already approved". If it meant a bad token, this read rejects.
    if (await isApproved(session)) return DONE;
    return {
      status: "refused",
      reason: `GitLab does not let @${self.username} approve. Give it the Developer role and make it an eligible approver, or set \`gate: block\`.`,
    };
  }
  if (await isApproved(session)) return DONE;
  if (hasMoved(await api.show(), session)) return STALE;
  return { status: "refused", reason: "GitLab took the approval and then reset it. Retry the job." };
}

function isSettled({ detailed_merge_status }: MergeRequest, newest: Version | undefined): boolean {
  // An empty diff never gets a patch id.
  return !UNSETTLED.has(detailed_merge_status) && (newest?.patch_id_sha !== null || newest.state === "empty");
}

async function unapprove(session: Session): Promise<ActionResult> {
  if (!(await isApproved(session))) return DONE;
  const isGone = async (): Promise<boolean> => !(await isApproved(session));
  try {
    await writeOnce(() => session.api.unapprove(), isGone, session.client.wait);
  } catch (error) {
    // 404 means that it was gone already. An approval that stays must fail the job.
    if (!hasStatus(error, 404) || !(await isGone())) throw error;
  }
  return DONE;
}

/** Makes nobody a reviewer: GitLab records the block without that, though it answers "Reviewer not found". */
async function setBlock(session: Session, block: boolean): Promise<ActionResult> {
  const { api, client, projectPath, self } = session;
  const holds = async (): Promise<boolean> => {
    const requesters = await api.changeRequesters(projectPath);
    return requesters === undefined || requesters.includes(self.username) === block;
  };
  if (await holds()) return DONE;
  if (hasMoved(await api.show(), session)) return STALE;
  await optional(writeOnce(() => api.setChangesRequested(projectPath, block), holds, client.wait));
  if (await holds()) return DONE;
  return {
    status: "refused",
    reason: block
      ? `GitLab did not let @${self.username} request changes. That takes the Developer role and a recent GitLab.`
      : `GitLab did not let @${self.username} withdraw its request for changes. Whoever merges can bypass it.`,
  };
}
