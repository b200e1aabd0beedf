import { oneOf, text } from "../http/parameters.ts";
import { type Call, created, mergeRequestRoute, noContent, paged, type Route } from "../http/route.ts";
import {
  approve,
  countRead,
  hasApproved,
  mayApprove,
  mayUpdate,
  requestChanges,
  unapprove,
} from "../state/approvals.ts";
import { createNote } from "../state/notes.ts";
import type { MergeRequest } from "../state/records.ts";
import { forbidden, Refusal, unauthorized } from "../state/refusal.ts";
import { userJson } from "./users.ts";

function approvalsJson({ instance, user }: Call, mr: MergeRequest): object {
  return {
    ...(instance.premium && {
      id: mr.id,
      iid: mr.iid,
      approvals_required: 0,
      approvals_left: 0,
      has_approval_rules: false,
    }),
    user_has_approved: hasApproved(mr, user),
    user_can_approve: mayApprove(instance, mr, user),
    // Premium counts a merge request without approval rules as approved.
    approved: instance.premium || mr.approvals.length > 0,
    approved_by: mr.approvals.map((approval) => ({
      user: userJson(instance, approval.user),
      approved_at: approval.at,
    })),
  };
}

/** The fake keeps no drafts, so only the review's state and note are published. Older servers ignore both. */
function publishReview({ instance, user, parameters }: Call, mr: MergeRequest): Response {
  if (instance.version !== "19.2") return noContent();
  const { reviewer_state, note } = parameters;
  const state = reviewer_state && oneOf(reviewer_state, "reviewer_state", ["requested_changes", "reviewed"]);
  if (note) createNote(instance, mr, { user, body: text(note, "note") });
  if (state === "requested_changes") requestChanges(instance, mr, user);
  if (state === "reviewed") mr.changeRequesters.delete(user);
  return noContent();
}

export const approvalRoutes: Route[] = [
  mergeRequestRoute("GET /approvals", (call, mr) => {
    const response = Response.json(approvalsJson(call, mr));
    countRead(call.instance, mr);
    return response;
  }),
  mergeRequestRoute("POST /approve", (call, mr) => {
    const { head } = mr.current;
    if (!mayUpdate(mr, call.user)) throw forbidden();
    if ((call.parameters["sha"] || head) !== head) {
      throw new Refusal(409, { message: `SHA does not match HEAD of source branch: ${head}` });
    }
    if (!approve(call.instance, mr, call.user)) throw unauthorized();
    return created(approvalsJson(call, mr));
  }),
  mergeRequestRoute("POST /unapprove", (call, mr) => {
    if (!mayUpdate(mr, call.user)) throw forbidden();
    if (!unapprove(call.instance, mr, call.user)) throw new Refusal(404, { message: "404 Not Found" });
    return created(approvalsJson(call, mr));
  }),
  mergeRequestRoute("GET /reviewers", (call, mr) =>
    paged(call, mr.reviewers, (user) => ({
      user: userJson(call.instance, user),
      state: mr.changeRequesters.has(user) ? "requested_changes" : hasApproved(mr, user) ? "approved" : "unreviewed",
    })),
  ),
  mergeRequestRoute("GET /draft_notes", () => Response.json([])),
  mergeRequestRoute("POST /draft_notes/bulk_publish", publishReview),
];
