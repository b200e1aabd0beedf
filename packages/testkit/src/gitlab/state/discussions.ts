import { createHash } from "node:crypto";
import { type FakeUser, ROLE } from "./accounts.ts";
import type { Instance } from "./instance.ts";
import type { Discussion, MergeRequest, Note } from "./records.ts";
import { forbidden } from "./refusal.ts";

export function newNote(instance: Instance, author: FakeUser, body: string, system = false): Note {
  const createdAt = instance.now();
  return { id: instance.nextId(), body, author, system, internal: false, createdAt, updatedAt: createdAt };
}

export function startDiscussion(mr: MergeRequest, note: Note, individual: boolean): Discussion {
  const discussion = { id: createHash("sha1").update(String(note.id)).digest("hex"), individual, notes: [note] };
  mr.discussions.push(discussion);
  return discussion;
}

export function addSystemNote(instance: Instance, mr: MergeRequest, user: FakeUser, body: string): void {
  startDiscussion(mr, newNote(instance, user, body, true), true);
}

export function isResolved(discussion: Discussion): boolean {
  return !discussion.individual && discussion.notes.every((note) => note.system || note.resolved);
}

export function hasOpenThreads(mr: MergeRequest): boolean {
  return mr.discussions.some((discussion) => !discussion.individual && !isResolved(discussion));
}

export function markResolved(instance: Instance, notes: Note[], user: FakeUser, resolved: boolean): void {
  for (const note of notes) {
    if (note.system || Boolean(note.resolved) === resolved) continue;
    note.updatedAt = instance.now();
    note.resolved = resolved ? { by: user, at: note.updatedAt } : undefined;
  }
}

export function resolveThread(
  instance: Instance,
  mr: MergeRequest,
  change: { discussion: Discussion; user: FakeUser; resolved: boolean; only?: Note },
): void {
  const { discussion, user, resolved, only } = change;
  const allowed = user.accessLevel >= ROLE.developer || [mr.author, discussion.notes[0]?.author].includes(user);
  if (discussion.individual || !allowed) throw forbidden();
  markResolved(instance, only ? [only] : discussion.notes, user, resolved);
  if (resolved && !hasOpenThreads(mr)) addSystemNote(instance, mr, user, "resolved all threads");
}
