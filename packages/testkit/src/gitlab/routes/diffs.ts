import type { FileDiff } from "../git/diff.ts";
import { integer } from "../http/parameters.ts";
import { type Call, mergeRequestRoute, paged, type Route } from "../http/route.ts";
import { countRead, patchIdOf } from "../state/approvals.ts";
import type { Instance } from "../state/instance.ts";
import type { MergeRequest, Version } from "../state/records.ts";
import { found, Refusal } from "../state/refusal.ts";

const KIB = 1024;
const STORED = { files: 1000, lines: 50_000, patchBytes: 200 * KIB };
const EXPANDED = { lines: 5000, bytes: 500 * KIB, patchBytes: 20 * KIB };

const lineCount = (file: FileDiff): number => file.patch.split("\n").length - 1;

/** GitLab lists the folders of each level before its files. */
function sortKey({ newPath }: FileDiff): Buffer {
  const segments = newPath.split("/");
  return Buffer.from(segments.map((name, index) => (index < segments.length - 1 ? `0${name}` : `1${name}`)).join("\0"));
}

/** Files past the limits are not listed at all. */
function storedFiles(instance: Instance, version: Version): { files: FileDiff[]; overflow: boolean } {
  const all = instance.project.repository.diff(version.base, version.head);
  let lines = 0;
  const files = all.slice(0, STORED.files).filter((file) => {
    if (Buffer.byteLength(file.patch) < STORED.patchBytes) lines += lineCount(file);
    return lines <= STORED.lines;
  });
  files.sort((a, b) => Buffer.compare(sortKey(a), sortKey(b)));
  return { files, overflow: files.length < all.length };
}

export function changesCount(instance: Instance, version: Version): string | null {
  const { files, overflow } = storedFiles(instance, version);
  return files.length === 0 && !overflow ? null : `${files.length}${overflow ? "+" : ""}`;
}

function diffsJson(instance: Instance, version: Version, collapsing: boolean): object[] {
  const { files } = storedFiles(instance, version);
  let lines = 0;
  let bytes = 0;
  return files.map((file) => {
    const size = Buffer.byteLength(file.patch);
    const tooLarge = size >= STORED.patchBytes;
    if (!tooLarge) [lines, bytes] = [lines + lineCount(file), bytes + size];
    const past = size >= EXPANDED.patchBytes || lines > EXPANDED.lines || bytes > EXPANDED.bytes;
    const collapsed = collapsing && files.length > 1 && past && !tooLarge;
    return {
      diff: collapsed || tooLarge ? "" : file.patch,
      ...(instance.version === "17.9" ? {} : { collapsed, too_large: tooLarge }),
      new_path: file.newPath,
      old_path: file.oldPath,
      a_mode: String(Number(file.oldMode)),
      b_mode: String(Number(file.newMode)),
      new_file: file.status === "A",
      renamed_file: file.status === "R",
      deleted_file: file.status === "D",
      generated_file: false,
    };
  });
}

function versionJson(instance: Instance, mr: MergeRequest, version: Version): object {
  const size = changesCount(instance, version);
  const pending = size === null || (version === mr.current && mr.syncingReads > 0);
  return {
    id: version.id,
    head_commit_sha: version.head,
    base_commit_sha: version.base,
    start_commit_sha: version.start,
    created_at: version.createdAt,
    merge_request_id: mr.id,
    state: size === null ? "empty" : size.endsWith("+") ? "overflow" : "collected",
    real_size: size,
    patch_id_sha: pending ? null : patchIdOf(instance, version),
  };
}

function listDiffs(call: Call, mr: MergeRequest): Response {
  const { instance, parameters } = call;
  if (instance.version === "17.9" && (integer(parameters["per_page"], "per_page") ?? 0) > 30) {
    throw new Refusal(500, { message: "500 Internal Server Error" });
  }
  const diffs = mr.preparingReads > 0 ? [] : diffsJson(instance, mr.current, instance.version !== "19.2");
  return paged(call, diffs, (diff) => diff);
}

export const diffRoutes: Route[] = [
  mergeRequestRoute("GET /diffs", listDiffs),
  mergeRequestRoute(
    "GET /raw_diffs",
    ({ instance }, { current }) => new Response(instance.project.repository.rawDiff(current.base, current.head)),
  ),
  mergeRequestRoute("GET /versions", (call, mr) => {
    const versions = mr.preparingReads > 0 ? [] : mr.versions.toReversed();
    const response = paged(call, versions, (version) => versionJson(call.instance, mr, version));
    countRead(call.instance, mr);
    return response;
  }),
  mergeRequestRoute("GET /versions/:version", ({ instance, path }, mr) => {
    const version = found(mr.versions.find(({ id }) => String(id) === path["version"]));
    return Response.json({ ...versionJson(instance, mr, version), diffs: diffsJson(instance, version, false) });
  }),
];
