import { patchId } from "../git/diff.ts";
import { type FakeUser, ROLE } from "./accounts.ts";
import { addSystemNote } from "./discussions.ts";
import type { Instance } from "./instance.ts";
import type { MergeRequest, Version } from "./records.ts";

export function mayUpdate(mr: MergeRequest, user: FakeUser): boolean {
  return user.accessLevel >= ROLE.developer || user === mr.author;
}

export function hasApproved(mr: MergeRequest, user: FakeUser): boolean {
  return mr.approvals.some((approval) => approval.user === user);
}

export function mayApprove(instance: Instance, mr: MergeRequest, user: FakeUser): boolean {
  const ownOnPremium = instance.premium && user === mr.author;
  return mayUpdate(mr, user) && mr.state !== "merged" && !hasApproved(mr, user) && !ownOnPremium;
}

export function approve(instance: Instance, mr: MergeRequest, user: FakeUser): boolean {
  if (!mayApprove(instance, mr, user)) return false;
  mr.approvals.push({ user, at: instance.now(), version: mr.syncingReads > 0 ? undefined : mr.current });
  mr.changeRequesters.delete(user);
  addSystemNote(instance, mr, user, "approved this merge request");
  return true;
}

export function unapprove(instance: Instance, mr: MergeRequest, user: FakeUser): boolean {
  if (!hasApproved(mr, user)) return false;
  mr.approvals = mr.approvals.filter((approval) => approval.user !== user);
  addSystemNote(instance, mr, user, "unapproved this merge request");
  return true;
}

/** Premium records the block for anyone who may update the merge request; Free only keeps a reviewer's state. */
export function requestChanges(instance: Instance, mr: MergeRequest, user: FakeUser): boolean {
  if (!mayUpdate(mr, user) || !(instance.premium || mr.reviewers.includes(user))) return false;
  mr.changeRequesters.add(user);
  if (mr.reviewers.includes(user)) unapprove(instance, mr, user);
  addSystemNote(instance, mr, user, "requested changes");
  return true;
}

export function patchIdOf(instance: Instance, version: Version): string {
  return patchId(instance.project.repository.diff(version.base, version.head));
}

export function scheduleApprovalReset(instance: Instance, mr: MergeRequest): void {
  if (!instance.settings.resetApprovalsOnPush) return;
  mr.syncingReads = instance.options.approvalResetReads ?? 1;
  if (mr.syncingReads === 0) resetApprovals(instance, mr);
}

/** GitLab's background jobs advance by reads, not by time, so that tests never race. */
export function countRead(instance: Instance, mr: MergeRequest): void {
  if (mr.preparingReads > 0) mr.preparingReads--;
  if (mr.syncingReads > 0 && --mr.syncingReads === 0) resetApprovals(instance, mr);
}

function resetApprovals(instance: Instance, mr: MergeRequest): void {
  const stale = mr.approvals.filter(
    ({ version }) => !version || patchIdOf(instance, version) !== patchIdOf(instance, mr.current),
  );
  if (stale.length === 0) return;
  mr.approvals = mr.approvals.filter((approval) => !stale.includes(approval));
  const names = new Intl.ListFormat("en").format(stale.map(({ user }) => `@${user.username}`));
  addSystemNote(instance, mr, mr.author, `reset approvals from ${names} by pushing to the branch`);
}
