import { ReviewError } from "@opencode-reviewer/core";
import type { MergeRequestApi } from "../client/merge-request-api.ts";
import type { DiffRefs, MergeRequest } from "../client/schemas.ts";
import { poll, type Wait } from "../client/wait.ts";

interface ReviewedVersion {
  mergeRequest: MergeRequest;
  refs: DiffRefs & { base_sha: string };
}

/** Finds the version of the diff for a job's head, or else the newest. GitLab records it a moment after the push. */
export async function findVersion(
  api: MergeRequestApi,
  head: string | undefined,
  wait: Wait,
): Promise<ReviewedVersion> {
  const { mergeRequest, refs } = await poll(
    () => readVersion(api, head),
    (found) => found.refs !== undefined,
    wait,
  );
  if (!refs) {
    const subject = head ? `the commit ${head.slice(0, 8)}` : "this merge request";
    throw new ReviewError("GITLAB_NO_DIFF", `GitLab has recorded no diff for ${subject}.`, {
      hint: "Check that both branches exist and that the Changes tab loads, then run a new pipeline.",
    });
  }
  if (!refs.base_sha) {
    throw new ReviewError("NO_MERGE_BASE", `The source branch shares no history with ${mergeRequest.target_branch}.`, {
      hint: "Rebase it onto the target branch.",
    });
  }
  return { mergeRequest, refs: { ...refs, base_sha: refs.base_sha } };
}

async function readVersion(
  api: MergeRequestApi,
  head: string | undefined,
): Promise<{ mergeRequest: MergeRequest; refs?: DiffRefs }> {
  const mergeRequest = await api.show();
  const current = mergeRequest.diff_refs;
  if (!current || current.head_sha === (head ?? current.head_sha)) return { mergeRequest, refs: current };

  const version = (await api.versions()).find(({ head_commit_sha }) => head_commit_sha === head);
  if (version?.start_commit_sha && head) {
    const refs = { base_sha: version.base_commit_sha, start_sha: version.start_commit_sha, head_sha: head };
    return { mergeRequest, refs };
  }
  return { mergeRequest };
}
