import type { MergeRequestApi } from "../client/merge-request-api.ts";
import type { DiffRefs, MergeRequest } from "../client/schemas.ts";
import type { Connection } from "../connect/connect.ts";

/** One merge request, opened at the version under review. */
export interface Session extends Pick<Connection, "client" | "self" | "project" | "projectRef"> {
  api: MergeRequestApi;
  refs: DiffRefs;
  projectPath: string;
  projectUrl: string;
  url: string;
  jobUrl: string | undefined;
}

/** GitLab's two records of the head can differ just after a push. If either has moved, so has the head. */
export function headOf({ sha, diff_refs }: MergeRequest, { refs }: Session): string {
  return [sha, diff_refs?.head_sha].find((head) => head !== undefined && head !== refs.head_sha) ?? refs.head_sha;
}

export function hasMoved(mergeRequest: MergeRequest, session: Session): boolean {
  return headOf(mergeRequest, session) !== session.refs.head_sha;
}
