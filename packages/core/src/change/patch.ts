import type { DiffLine, Hunk } from "./change.ts";

const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/** Reads one file's unified diff. Each header's counts say where its hunk ends, so code that looks like a diff stays code. */
export function parseHunks(patch: string): Hunk[] {
  const hunks: Hunk[] = [];
  let lines: DiffLine[] = [];
  let [oldLine, oldEnd, newLine, newEnd] = [0, 0, 0, 0];

  for (const row of patch.replace(/\n$/, "").split("\n")) {
    const [sign, text] = [row.charAt(0), row.slice(1)];
    const header = sign === "@" ? HUNK_HEADER.exec(row) : null;
    if (header) {
      const [oldLines, newLines] = [Number(header[2] ?? 1), Number(header[4] ?? 1)];
      [oldLine, newLine] = [Number(header[1]), Number(header[3])];
      [oldEnd, newEnd] = [oldLine + oldLines, newLine + newLines];
      lines = [];
      hunks.push({ oldStart: oldLine, oldLines, newStart: newLine, newLines, lines });
    } else if (sign === "\\") {
      const last = lines.at(-1);
      if (last) last.noNewline = true;
    } else if (sign === "+" && newLine < newEnd) {
      lines.push({ kind: "added", text, newLine: newLine++ });
    } else if (sign === "-" && oldLine < oldEnd) {
      lines.push({ kind: "removed", text, oldLine: oldLine++ });
    } else if ((sign === " " || sign === "") && oldLine < oldEnd && newLine < newEnd) {
      // Some tools leave out the space before an empty unchanged line.
      lines.push({ kind: "context", text, oldLine: oldLine++, newLine: newLine++ });
    }
  }
  return hunks;
}
