import type { Discussion, Note, Project } from "../client/schemas.ts";

/** How long after resolving GitLab may take to write its note, and how far its servers' clocks may differ. */
const NOTE_DELAY_MS = 60_000;
const CLOCK_SKEW_MS = 2_000;

/** The note that tells who resolved the thread. Later replies are born resolved, in their own author's name. */
export function resolvingNote({ notes }: Discussion): Note | undefined {
  const resolvable = notes.filter((note) => note.resolvable && !note.system);
  return resolvable.every((note) => note.resolved) ? resolvable[0] : undefined;
}

/**
 * REST does not show `resolved_by_push`. But the service that resolves an outdated thread then adds a system note to it
 * in the same person's name, and the time of that note tells it from a later click. Someone who resolves a thread and
 * changes its line within a minute is taken for GitLab, which errs towards keeping a finding open.
 */
export function wasResolvedByPush(
  { notes }: Discussion,
  { resolved_by, resolved_at }: Note,
  project: Project,
): boolean {
  if (!resolved_by) return true;
  if (project.resolve_outdated_diff_discussions === false) return false;
  return notes.some(({ system, author, created_at }) => {
    const delayMs = created_at - (resolved_at ?? created_at);
    return system && author.id === resolved_by.id && delayMs >= -CLOCK_SKEW_MS && delayMs <= NOTE_DELAY_MS;
  });
}
