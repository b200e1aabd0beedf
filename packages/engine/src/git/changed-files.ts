import { plural, type ChangedFile, type DiffLine, type Hunk } from "@opencode-reviewer/core";
import { mapWithBlobs } from "./blobs.ts";
import { contentOfChange, inspectContent } from "./content.ts";
import { diffPairs } from "./hunks.ts";
import { CHANGE_LIMITS, MEGABYTE, changeTooLarge } from "./limits.ts";
import { parseRawDiff } from "./raw-diff.ts";
import { splitFields, type Store } from "./store.ts";

const STATUSES: Record<string, ChangedFile["status"]> = { A: "added", D: "deleted", R: "renamed" };

export async function readChangedFiles(store: Store, base: string, head: string): Promise<ChangedFile[]> {
  const renames = ["--find-renames=30%", `-l${CHANGE_LIMITS.renameCandidates}`];
  const raw = await store.run(["diff-tree", "-r", "-z", "--raw", "--ignore-submodules=none", ...renames, base, head]);
  const entries = parseRawDiff(splitFields(raw));
  if (entries.length > CHANGE_LIMITS.files) throw changeTooLarge(plural(CHANGE_LIMITS.files, "file"));

  let textBytes = 0;
  const files = await mapWithBlobs(store, entries, async (entry, blobs) => {
    const [before, after] = await Promise.all([
      inspectContent(blobs, entry.oldMode, entry.oldBlob),
      inspectContent(blobs, entry.newMode, entry.newBlob),
    ]);
    const content = contentOfChange(before, after);
    const needsDiff = content === "text" && before.id !== after.id;
    if (needsDiff) textBytes += Math.max(before.size, after.size);
    if (textBytes > CHANGE_LIMITS.textBytes) throw changeTooLarge(`${CHANGE_LIMITS.textBytes / MEGABYTE} MB of text`);
    return { entry, before, after, content, needsDiff };
  });

  const edited = files.filter((file) => file.needsDiff);
  const diffs = await diffPairs(store, edited);
  return files.map((file) => {
    const { letter, ...identity } = file.entry;
    const hunks = diffs.get(file) ?? [];
    return {
      ...identity,
      status: STATUSES[letter] ?? "modified",
      content: file.content,
      hunks,
      addedLines: countLines(hunks, "added"),
      removedLines: countLines(hunks, "removed"),
      opening: { old: file.before.opening, new: file.after.opening },
    };
  });
}

function countLines(hunks: Hunk[], kind: DiffLine["kind"]): number {
  return hunks.reduce((total, hunk) => total + hunk.lines.filter((line) => line.kind === kind).length, 0);
}
