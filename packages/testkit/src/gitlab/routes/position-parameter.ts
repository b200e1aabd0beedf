import { integer, isRecord, oneOf, text } from "../http/parameters.ts";
import type { Position } from "../state/records.ts";
import { badParameter, badRequest } from "../state/refusal.ts";

export function readPosition(value: unknown): Position | undefined {
  if (value === undefined || value === null) return undefined;
  if (!isRecord(value)) throw badParameter("position is invalid");
  const missing = ["base_sha", "start_sha", "head_sha", "position_type"].filter((name) => value[name] === undefined);
  if (missing.length > 0) throw badParameter(missing.map((name) => `position[${name}] is missing`).join(", "));
  const field = (name: string): string => text(value[name] ?? null, `position[${name}]`);
  const position = {
    base_sha: field("base_sha"),
    start_sha: field("start_sha"),
    head_sha: field("head_sha"),
    old_path: field("old_path") || null,
    new_path: field("new_path") || null,
    position_type: oneOf(value["position_type"], "position[position_type]", ["text", "image", "file"]),
  };
  if (position.position_type === "file") return position;
  if (position.position_type === "image") {
    const spot = ["width", "height", "x", "y"].map(
      (name) => [name, integer(value[name], `position[${name}]`)] as const,
    );
    return { ...position, ...Object.fromEntries(spot) };
  }
  return {
    ...position,
    old_line: integer(value["old_line"], "position[old_line]"),
    new_line: integer(value["new_line"], "position[new_line]"),
    line_range: readRange(value["line_range"]),
  };
}

/** GitLab checks only the shape of a range. */
function readRange(range: unknown): unknown {
  if (range === undefined || range === null) return null;
  const isEnd = (end: unknown): boolean => isRecord(end) && typeof end["line_code"] === "string";
  if (isRecord(range) && isEnd(range["start"]) && isEnd(range["end"])) return range;
  throw badRequest(`Note {:position=>["must be a valid json schema"]}`);
}
