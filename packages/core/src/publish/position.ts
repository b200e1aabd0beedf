import type { ChangedFile } from "../change/change.ts";
import type { Finding } from "../findings/finding.ts";
import type { Position } from "../host/merge-request.ts";

/** Where a finding's thread goes. Undefined for a file outside the change, or one with no lines in the diff. */
export function positionOf(
  { file: path, line, side }: Pick<Finding, "file" | "line" | "side">,
  files: readonly ChangedFile[],
): Position | undefined {
  const file = files.find((one) => one.path === path);
  if (!file || line === undefined || file.hunks.length === 0) return undefined;
  const paths = { path, oldPath: file.oldPath };
  const own = side === "old" ? "oldLine" : "newLine";

  // Outside the hunks, the two sides differ by what the hunks above added and removed.
  let growth = 0;
  for (const diffLine of file.hunks.flatMap(({ lines }) => lines)) {
    const { kind, oldLine, newLine, [own]: number } = diffLine;
    if (number === line) return { ...paths, ...(oldLine && { oldLine }), ...(newLine && { newLine }) };
    if (number !== undefined && number > line) break;
    growth += Number(kind === "added") - Number(kind === "removed");
  }
  if (file.status === "added" || file.status === "deleted") return undefined;
  return side === "old"
    ? { ...paths, oldLine: line, newLine: line + growth }
    : { ...paths, oldLine: line - growth, newLine: line };
}
