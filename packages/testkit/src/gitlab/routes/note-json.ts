import { isResolved } from "../state/discussions.ts";
import type { Instance } from "../state/instance.ts";
import type { PlacedNote } from "../state/notes.ts";
import type { Discussion, MergeRequest, Position } from "../state/records.ts";
import { type UserJson, userJson } from "./users.ts";

export interface NoteJson {
  id: number;
  type: "DiffNote" | "DiscussionNote" | null;
  body: string;
  author: UserJson;
  created_at: string;
  updated_at: string;
  system: boolean;
  resolvable: boolean;
  resolved?: boolean;
  resolved_by?: UserJson | null;
  resolved_at?: string | null;
  position?: Position;
  [field: string]: unknown;
}

export interface DiscussionJson {
  id: string;
  individual_note: boolean;
  resolvable?: boolean;
  resolved?: boolean;
  notes: NoteJson[];
}

export function noteJson(instance: Instance, mr: MergeRequest, { note, discussion }: PlacedNote): NoteJson {
  const { position, individual } = discussion;
  const resolvable = !individual && !note.system;
  return {
    id: note.id,
    type: position ? "DiffNote" : individual ? null : "DiscussionNote",
    body: note.body,
    author: userJson(instance, note.author),
    created_at: note.createdAt,
    updated_at: note.updatedAt,
    system: note.system,
    noteable_id: mr.id,
    noteable_iid: mr.iid,
    noteable_type: "MergeRequest",
    project_id: instance.project.id,
    ...(position && { commit_id: null, position: { ...position } }),
    resolvable,
    ...(resolvable && {
      resolved: Boolean(note.resolved),
      resolved_by: note.resolved ? userJson(instance, note.resolved.by) : null,
      resolved_at: note.resolved?.at ?? null,
    }),
    ...(position && { suggestions: [] }),
    confidential: note.internal,
    internal: note.internal,
    imported: false,
    imported_from: "none",
    commands_changes: {},
  };
}

export function discussionJson(instance: Instance, mr: MergeRequest, discussion: Discussion): DiscussionJson {
  const state = discussion.individual ? { resolvable: false } : { resolvable: true, resolved: isResolved(discussion) };
  return {
    id: discussion.id,
    individual_note: discussion.individual,
    ...(instance.version !== "17.9" && state),
    notes: discussion.notes.map((note) => noteJson(instance, mr, { note, discussion })),
  };
}
