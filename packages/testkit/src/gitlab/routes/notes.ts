import { flag, oneOf, text } from "../http/parameters.ts";
import { type Call, created, mergeRequestRoute, noContent, paged, type Route } from "../http/route.ts";
import { resolveThread } from "../state/discussions.ts";
import {
  allNotes,
  createNote,
  deleteNote,
  editNote,
  findDiscussion,
  findNote,
  type NewNote,
  type PlacedNote,
} from "../state/notes.ts";
import type { MergeRequest } from "../state/records.ts";
import { badParameter, found } from "../state/refusal.ts";
import { discussionJson, noteJson } from "./note-json.ts";
import { readPosition } from "./position-parameter.ts";

function addressedNote({ path }: Call, mr: MergeRequest): PlacedNote {
  const placed = findNote(mr, Number(path["note"]));
  const elsewhere = path["discussion"] && findDiscussion(mr, path["discussion"]) !== placed.discussion;
  return found(elsewhere ? undefined : placed);
}

function listNotes(call: Call, mr: MergeRequest): Response {
  const { sort = "desc", order_by = "created_at", activity_filter = "all_notes" } = call.parameters;
  const filter = oneOf(activity_filter, "activity_filter", ["all_notes", "only_comments", "only_activity"]);
  const notes = allNotes(mr).filter(({ note }) => filter !== (note.system ? "only_comments" : "only_activity"));
  if (oneOf(order_by, "order_by", ["created_at", "updated_at"]) === "updated_at") {
    notes.sort((a, b) => a.note.updatedAt.localeCompare(b.note.updatedAt));
  }
  if (oneOf(sort, "sort", ["asc", "desc"]) === "desc") notes.reverse();
  return paged(call, notes, (placed) => noteJson(call.instance, mr, placed));
}

function post({ instance, user, parameters }: Call, mr: MergeRequest, where: Partial<NewNote>): Response {
  const placed = createNote(instance, mr, { ...where, user, body: text(parameters["body"], "body") });
  if (!placed) return Response.json({ commands_changes: {}, summary: ["Commands applied."] }, { status: 202 });
  return created(where.thread ? discussionJson(instance, mr, placed.discussion) : noteJson(instance, mr, placed));
}

function show(call: Call, mr: MergeRequest): Response {
  return Response.json(noteJson(call.instance, mr, addressedNote(call, mr)));
}

function edit(call: Call, mr: MergeRequest): Response {
  const placed = addressedNote(call, mr);
  editNote(call.instance, mr, placed, call.user, text(call.parameters["body"], "body"));
  return Response.json(noteJson(call.instance, mr, placed));
}

function editOrResolve(call: Call, mr: MergeRequest): Response {
  const { body, resolved } = call.parameters;
  if (body === undefined && resolved === undefined) {
    throw badParameter("body, resolved are missing, exactly one parameter must be provided");
  }
  if (resolved === undefined) return edit(call, mr);
  if (body !== undefined) throw badParameter("body, resolved are mutually exclusive");
  const { note, discussion } = addressedNote(call, mr);
  resolveThread(call.instance, mr, { discussion, user: call.user, resolved: flag(resolved, "resolved"), only: note });
  return show(call, mr);
}

function remove(call: Call, mr: MergeRequest): Response {
  deleteNote(mr, addressedNote(call, mr), call.user);
  return noContent();
}

export const noteRoutes: Route[] = [
  mergeRequestRoute("GET /notes", listNotes, { jobToken: true }),
  mergeRequestRoute("POST /notes", (call, mr) =>
    post(call, mr, { internal: flag(call.parameters["internal"] ?? false, "internal") }),
  ),
  mergeRequestRoute("GET /notes/:note", show, { jobToken: true }),
  mergeRequestRoute("PUT /notes/:note", edit),
  mergeRequestRoute("DELETE /notes/:note", remove),
  mergeRequestRoute("GET /discussions", (call, mr) =>
    paged(call, mr.discussions, (discussion) => discussionJson(call.instance, mr, discussion)),
  ),
  mergeRequestRoute("POST /discussions", (call, mr) =>
    post(call, mr, { thread: true, position: readPosition(call.parameters["position"]) }),
  ),
  mergeRequestRoute("GET /discussions/:discussion", ({ instance, path }, mr) =>
    Response.json(discussionJson(instance, mr, findDiscussion(mr, path["discussion"]))),
  ),
  mergeRequestRoute("PUT /discussions/:discussion", ({ instance, user, path, parameters }, mr) => {
    const discussion = findDiscussion(mr, path["discussion"]);
    resolveThread(instance, mr, { discussion, user, resolved: flag(parameters["resolved"], "resolved") });
    return Response.json(discussionJson(instance, mr, discussion));
  }),
  mergeRequestRoute("POST /discussions/:discussion/notes", (call, mr) =>
    post(call, mr, { replyTo: findDiscussion(mr, call.path["discussion"]) }),
  ),
  mergeRequestRoute("GET /discussions/:discussion/notes/:note", show),
  mergeRequestRoute("PUT /discussions/:discussion/notes/:note", editOrResolve),
  mergeRequestRoute("DELETE /discussions/:discussion/notes/:note", remove),
];
