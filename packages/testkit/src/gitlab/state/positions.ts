import { type FileDiff, newToOld, oldToNew } from "../git/diff.ts";
import { markResolved, newNote } from "./discussions.ts";
import type { Instance } from "./instance.ts";
import type { Discussion, MergeRequest, Position, Version } from "./records.ts";
import { badRequest } from "./refusal.ts";

const NO_SUCH_LINE = `Note {:line_code=>["can't be blank", "must be a valid line code"]}`;

function versionOf(mr: MergeRequest, position: Position): Version | undefined {
  return mr.versions.findLast(
    ({ base, start, head }) => base === position.base_sha && start === position.start_sha && head === position.head_sha,
  );
}

export function checkPosition(instance: Instance, mr: MergeRequest, position: Position): void {
  const { old_path, new_path, old_line = null, new_line = null, position_type } = position;
  if (mr.preparingReads > 0) throw badRequest(`Note {:noteable=>["doesn't support new-style diff notes"]}`);
  const complete =
    position_type === "text" ? (old_path || new_path) && (old_line ?? new_line) !== null : old_path && new_path;
  if (!complete) throw badRequest(`Note {:position=>["is incomplete"]}`);
  const version = versionOf(mr, position);
  if (!version) throw badRequest(NO_SUCH_LINE);
  if (position_type !== "text") return;

  const { repository } = instance.project;
  const file = repository.diff(version.base, version.head).find((candidate) => hasPaths(candidate, position));
  if (!file || file.binary || file.patch === "") throw badRequest(NO_SUCH_LINE);
  const oldLength = (): number => {
    const text = repository.read(version.base, file.oldPath)?.toString() ?? "";
    return text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
  };
  let exists: boolean;
  if (old_line === null) exists = file.added.has(new_line ?? 0);
  else if (new_line === null) exists = file.removed.has(old_line);
  else exists = old_line >= 1 && oldToNew(file, old_line) === new_line && old_line <= oldLength();
  if (!exists) throw badRequest(NO_SUCH_LINE);
}

function hasPaths(file: FileDiff, { old_path, new_path }: Position): boolean {
  return file.oldPath === (old_path ?? new_path) && file.newPath === (new_path ?? old_path);
}

/** Moves a thread to the newest version or, if its line changed, leaves it behind for good. */
export function traceThread(instance: Instance, mr: MergeRequest, discussion: Discussion): void {
  const { position } = discussion;
  const from = position && versionOf(mr, position);
  if (!position || !from || from === mr.current || discussion.outdated) return;
  const traced = trace(instance, position, from, mr.current);
  if (traced) {
    discussion.position = traced;
    return;
  }
  discussion.outdated = true;
  const subject = position.position_type === "text" ? "line" : "file";
  const link = `${new URL(instance.urlOf(mr)).pathname}/diffs?diff_id=${mr.current.id}&start_sha=${from.head}`;
  const body = `changed this ${subject} in [version ${mr.versions.length} of the diff](${link})`;
  discussion.notes.push(newNote(instance, mr.author, body, true));
  if (instance.settings.resolveOutdatedThreads) markResolved(instance, discussion.notes, mr.author, true);
}

function trace(instance: Instance, position: Position, from: Version, to: Version): Position | undefined {
  const { repository } = instance.project;
  const oldPath = position.old_path ?? position.new_path;
  const newPath = position.new_path ?? position.old_path;
  const inBase = repository.diff(from.base, to.base).find((file) => file.oldPath === oldPath);
  const inHead = repository.diff(from.head, to.head).find((file) => file.oldPath === newPath);
  const file = repository
    .diff(to.base, to.head)
    .find((candidate) =>
      position.new_line === null
        ? candidate.oldPath === (inBase?.newPath ?? oldPath)
        : candidate.newPath === (inHead?.newPath ?? newPath),
    );
  if (!file) return undefined;
  const refs = { base_sha: to.base, start_sha: to.start, head_sha: to.head };
  const moved = { ...position, ...refs, old_path: file.oldPath, new_path: file.newPath };
  if (position.position_type !== "text") return inHead ? undefined : moved;

  if (position.new_line) {
    const line = oldToNew(inHead, position.new_line);
    return line === null ? undefined : { ...moved, old_line: newToOld(file, line), new_line: line };
  }
  const line = oldToNew(inBase, position.old_line ?? 0);
  return line !== null && file.removed.has(line) ? { ...moved, old_line: line } : undefined;
}
