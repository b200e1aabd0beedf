import type { ChangedFile } from "@opencode-reviewer/core";

export interface RawEntry extends Pick<
  ChangedFile,
  "path" | "oldPath" | "oldMode" | "newMode" | "oldBlob" | "newBlob"
> {
  /** Git's status letter. */
  letter: string;
}

/** Reads the fields of `--raw -z`: a description, then one path, or two for a rename. */
export function parseRawDiff(fields: string[]): RawEntry[] {
  const entries: RawEntry[] = [];
  let position = 0;
  const next = (): string => fields[position++] ?? "";
  while (position < fields.length) {
    const [oldMode = "", newMode = "", oldBlob = "", newBlob = "", status = ""] = next().slice(1).split(" ");
    const letter = status.charAt(0);
    const oldPath = next();
    entries.push({ path: letter === "R" ? next() : oldPath, oldPath, oldMode, newMode, oldBlob, newBlob, letter });
  }
  return entries;
}
