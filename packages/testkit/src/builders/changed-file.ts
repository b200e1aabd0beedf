import { createHash } from "node:crypto";
import type { ChangedFile, DiffLine, Hunk, TriagedFile } from "@opencode-reviewer/core";
import { structuredPatch, type StructuredPatchHunk } from "diff";

const OPENING_LENGTH = 2048;

export interface ChangedFileInput extends Partial<TriagedFile> {
  /** Leave it out for a new file. */
  before?: string;
  /** Leave it out for a deletion. With neither side, the file has one modified line. */
  after?: string;
}

/** A file whose hunks, counts and status follow from its two sides. Triage has kept it, unless said. */
export function aChangedFile(input: ChangedFileInput = {}): TriagedFile {
  const hasSide = input.before !== undefined || input.after !== undefined;
  const { before, after, ...overrides } = hasSide ? input : { ...input, before: "before\n", after: "after\n" };
  const { path = "src/sum.ts", oldPath = path, content = "text" } = overrides;
  const hunks =
    content === "text"
      ? structuredPatch("", "", before ?? "", after ?? "", "", "", { context: 3 }).hunks.map(toHunk)
      : [];
  const lines = hunks.flatMap((hunk) => hunk.lines);
  return {
    path,
    oldPath,
    status: statusOf(before, after, path !== oldPath),
    oldMode: before === undefined ? "000000" : "100644",
    newMode: after === undefined ? "000000" : "100644",
    oldBlob: blobId(before),
    newBlob: blobId(after),
    content,
    hunks,
    addedLines: lines.filter(({ kind }) => kind === "added").length,
    removedLines: lines.filter(({ kind }) => kind === "removed").length,
    opening: { old: before?.slice(0, OPENING_LENGTH) ?? "", new: after?.slice(0, OPENING_LENGTH) ?? "" },
    triage: { status: "review" },
    sensitive: false,
    ...overrides,
  };
}

function statusOf(before: string | undefined, after: string | undefined, moved: boolean): ChangedFile["status"] {
  if (before === undefined) return "added";
  if (after === undefined) return "deleted";
  return moved ? "renamed" : "modified";
}

function blobId(text: string | undefined): string {
  if (text === undefined) return "0".repeat(40);
  return createHash("sha1")
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest("hex");
}

function toHunk({ oldStart, oldLines, newStart, newLines, lines: signed }: StructuredPatchHunk): Hunk {
  let [oldLine, newLine] = [oldStart, newStart];
  const lines = signed.flatMap((line, index): DiffLine[] => {
    const common = { text: line.slice(1), ...(signed[index + 1]?.startsWith("\\") && { noNewline: true as const }) };
    if (line.startsWith("\\")) return [];
    if (line.startsWith("+")) return [{ kind: "added", ...common, newLine: newLine++ }];
    if (line.startsWith("-")) return [{ kind: "removed", ...common, oldLine: oldLine++ }];
    return [{ kind: "context", ...common, oldLine: oldLine++, newLine: newLine++ }];
  });
  // Git numbers an empty side by the line before it.
  return {
    oldStart: oldLines === 0 ? oldStart - 1 : oldStart,
    oldLines,
    newStart: newLines === 0 ? newStart - 1 : newStart,
    newLines,
    lines,
  };
}
