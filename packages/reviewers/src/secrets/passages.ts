import type { ChangeContext, ChangedFile, DiffLine, Side } from "@opencode-reviewer/core";

const PART_OF_A_KEY = /PRIVATE KEY|^\s{0,40}[A-Za-z0-9+/]{64,76}\r?$/;

/** Consecutive lines from one side of a changed file. */
export interface Passage {
  path: string;
  text: string;
  firstLine: number;
  /** The numbers of the lines that the change adds. Empty on the old side. */
  added: ReadonlySet<number>;
}

/** Every line that a patch shows, in skipped files too. */
export async function passagesOf({ allFiles, base, head }: ChangeContext): Promise<Passage[]> {
  const passages: Passage[][] = [];
  for (const file of allFiles) {
    for (const side of ["new", "old"] as const) {
      const path = side === "new" ? file.path : file.oldPath;
      const hunks = linesByHunk(file, side);
      const lines = hunks.flat();
      const added = new Set(lines.flatMap(({ kind, newLine }) => (kind === "added" ? (newLine ?? []) : [])));

      // A hunk may show only part of a key, which cannot be recognised without the rest.
      const isPartial = file.status !== "added" && file.status !== "deleted";
      const needsWhole = isPartial && lines.some(({ text }) => PART_OF_A_KEY.test(text));
      const whole = needsWhole ? await (side === "new" ? head : base).read(path) : undefined;
      passages.push(
        whole === undefined
          ? hunks.map((hunk) => ({
              path,
              added,
              text: hunk.map(({ text }) => text).join("\n"),
              firstLine: (side === "new" ? hunk[0]?.newLine : hunk[0]?.oldLine) ?? 1,
            }))
          : [{ path, added, text: whole, firstLine: 1 }],
      );
    }
  }
  return passages.flat();
}

function linesByHunk({ hunks }: ChangedFile, side: Side): DiffLine[][] {
  const absent = side === "new" ? "removed" : "added";
  return hunks.map(({ lines }) => lines.filter(({ kind }) => kind !== absent)).filter((lines) => lines.length > 0);
}
