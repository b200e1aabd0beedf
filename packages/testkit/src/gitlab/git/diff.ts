import { createHash } from "node:crypto";

export interface FileDiff {
  oldPath: string;
  newPath: string;
  oldMode: string;
  newMode: string;
  status: string;
  binary: boolean;
  /** From the first `@@` on. Empty for a pure rename or an empty file. */
  patch: string;
  blob: string;
  removed: Set<number>;
  added: Set<number>;
}

/** Reads the output of `git diff --raw --patch -z`. */
export function parseDiff(output: string): FileDiff[] {
  if (output === "") return [];
  const boundary = output.indexOf("\0\0");
  const fields = output.slice(0, boundary).split("\0");
  const sections = output.slice(boundary + 2).split(/(?<=\n)(?=diff --git )/);
  return sections.map((section) => {
    const [oldMode = "", newMode = "", , blob = "", score = ""] = (fields.shift() ?? "").slice(1).split(" ");
    const status = score.charAt(0);
    const oldPath = fields.shift() ?? "";
    const newPath = status === "R" ? (fields.shift() ?? "") : oldPath;
    const start = section.search(/(?<=\n)(@@ |Binary files )/);
    const patch = start < 0 ? "" : section.slice(start);
    const binary = patch.startsWith("Binary");
    return { oldPath, newPath, oldMode, newMode, status, binary, patch, blob, ...changedLines(patch) };
  });
}

function changedLines(patch: string): Pick<FileDiff, "removed" | "added"> {
  const removed = new Set<number>();
  const added = new Set<number>();
  let oldLine = 0;
  let newLine = 0;
  for (const line of patch.split("\n")) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(line);
    if (header) [oldLine, newLine] = [Number(header[1]), Number(header[2])];
    else if (line.startsWith("-")) removed.add(oldLine++);
    else if (line.startsWith("+")) added.add(newLine++);
    else if (line.startsWith(" ")) [oldLine, newLine] = [oldLine + 1, newLine + 1];
  }
  return { removed, added };
}

function across(line: number, from: Set<number>, to: Set<number>): number | null {
  if (from.has(line)) return null;
  let result = line - [...from].filter((changed) => changed < line).length;
  for (const changed of to) if (changed <= result) result++;
  return result;
}

/** Where an old line is afterwards, or null if it was removed. Without a diff, the file is unchanged. */
export function oldToNew(file: FileDiff | undefined, line: number): number | null {
  return file ? across(line, file.removed, file.added) : line;
}

export function newToOld(file: FileDiff, line: number): number | null {
  return across(line, file.added, file.removed);
}

/** Like `git patch-id`, it ignores line numbers, so a clean rebase keeps it. */
export function patchId(files: FileDiff[]): string {
  const content = files.map((file) => [
    file.oldPath,
    file.newPath,
    file.binary ? file.blob : file.patch.split("\n").filter((line) => !line.startsWith("@@")),
  ]);
  return createHash("sha1").update(JSON.stringify(content)).digest("hex");
}
