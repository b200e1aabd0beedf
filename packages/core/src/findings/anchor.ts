import type { ChangedFile, Side, Tree } from "../change/change.ts";
import type { Finding, FindingDraft } from "./finding.ts";
import { fitFix } from "./fit-fix.ts";
import { readingsOf, type Reading } from "./quote-readings.ts";
import { QuoteSearch, splitLines, type Match } from "./quote-search.ts";

export type Anchored = FindingDraft & Pick<Finding, "endLine" | "unplaced" | "frame">;

export interface AnchorContext {
  files: ChangedFile[];
  base: Tree;
  head: Tree;
}

interface Place extends Match {
  file: string;
  side: Side;
  changed: boolean;
  reading: Reading;
  lines: string[];
}

const FRAME_MARGIN_LINES = 2;
// Anything shorter turns up in other files by chance.
const SHORTEST_MOVABLE_QUOTE = 8;

/** The quote decides the file, the side and the line. The claimed line only breaks ties. */
export async function anchorFinding(draft: FindingDraft, context: AnchorContext): Promise<Anchored> {
  const { line: claimedLine, side: _side, quote, fix, ...claim } = draft;
  const file = await resolvePath(draft.file, context);
  if (!quote?.trim()) return { ...claim, file };

  const readings = readingsOf(quote);
  const place =
    (await locate(file, readings, claimedLine, context)) ??
    (await locateElsewhere(file, readings, claimedLine, context));
  if (!place) return { ...claim, file, quote, unplaced: true };

  const { line, endLine, side, reading, lines } = place;
  const quoted = lines.slice(line - 1, endLine);
  // Removed lines cannot be replaced.
  const fitted = fix && side === "new" ? fitFix(reading.readFix(fix), reading.code, place, quoted) : undefined;
  return {
    ...claim,
    file: place.file,
    line,
    endLine,
    side,
    quote: quoted.join("\n"),
    ...(fitted !== undefined && { fix: fitted }),
    frame: frameOf(lines, line, endLine),
  };
}

/** The lines and a few around them; undefined if the text has no such line. */
export function frameAt(text: string, line: number, endLine: number = line): Finding["frame"] {
  const lines = splitLines(text);
  return line >= 1 && line <= lines.length ? frameOf(lines, line, endLine) : undefined;
}

function frameOf(lines: string[], line: number, endLine: number): NonNullable<Finding["frame"]> {
  const startLine = Math.max(1, line - FRAME_MARGIN_LINES);
  return { startLine, lines: lines.slice(startLine - 1, endLine + FRAME_MARGIN_LINES) };
}

async function resolvePath(written: string, { files, head }: AnchorContext): Promise<string> {
  const tidy = written
    .replaceAll("\\", "/")
    .replace(/^\.\.\/context\/patches\/(.+)\.patch$/, "$1")
    .replace(/^(?:\.?\/)+|:\d+(?:[-:]\d+)?$/g, "");
  // The name as written goes first: a repository may have a folder called `a`.
  for (const path of new Set([written, tidy, tidy.replace(/^[ab]\//, "")])) {
    const changed = files.find((file) => file.path === path) ?? files.find((file) => file.oldPath === path);
    if (changed) return changed.path;
    if (isTreePath(path) && (await head.read(path)) !== undefined) return path;
  }
  const [similar, another] = files.filter(
    ({ path }) => path.endsWith(`/${tidy}`) || (written.startsWith("/") && written.endsWith(`/${path}`)),
  );
  return similar && !another ? similar.path : tidy;
}

function isTreePath(path: string): boolean {
  return path.split("/").every((part) => !/^\.{0,2}$|\0/.test(part));
}

async function locate(
  path: string,
  readings: Reading[],
  claimedLine: number | undefined,
  { files, base, head }: AnchorContext,
): Promise<Place | undefined> {
  if (!isTreePath(path)) return undefined;
  const file = files.find((changed) => changed.path === path);
  const diff = file?.hunks.flatMap((hunk) => hunk.lines) ?? [];
  const added = new Set(diff.filter(({ kind }) => kind === "added").map(({ newLine }) => newLine));
  const removed = new Set(diff.filter(({ kind }) => kind === "removed").map(({ oldLine }) => oldLine));
  const [newText, oldText] = await Promise.all([
    head.read(path),
    file && removed.size > 0 ? base.read(file.oldPath) : undefined,
  ]);
  const sides = [
    { side: "new", search: new QuoteSearch(newText ?? ""), changedLines: added },
    { side: "old", search: new QuoteSearch(oldText ?? ""), changedLines: removed },
  ] as const;

  const places = readings.flatMap((reading) =>
    sides.flatMap(({ side, search, changedLines }) =>
      search.find(reading.code).flatMap((match): Place[] => {
        let changed = false;
        for (let line = match.line; line <= match.endLine && !changed; line++) changed = changedLines.has(line);
        return side === "old" && !changed
          ? []
          : [{ ...match, file: path, side, changed, reading, lines: search.lines }];
      }),
    ),
  );
  const penalties = (place: Place): number[] => [
    Number(place.elided),
    Number((place.before + place.after).trim() !== ""),
    readings.indexOf(place.reading),
    Number(!place.changed),
    Number(place.side !== place.reading.side),
    claimedLine === undefined ? 0 : Math.max(0, place.line - claimedLine, claimedLine - place.endLine),
  ];
  return places
    .map((place) => ({ place, ranks: penalties(place) }))
    .sort((a, b) => a.ranks.reduce((order, rank, index) => order || rank - (b.ranks[index] ?? 0), 0))[0]?.place;
}

/** A model that names the wrong file is forgiven when exactly one other patch shows the quote. */
async function locateElsewhere(
  named: string,
  allReadings: Reading[],
  claimedLine: number | undefined,
  context: AnchorContext,
): Promise<Place | undefined> {
  const readings = allReadings.filter(({ code }) => code.replace(/\s+/g, "").length >= SHORTEST_MOVABLE_QUOTE);
  const showsQuote = ({ hunks }: ChangedFile): boolean =>
    ["removed", "added"].some((otherSide) => {
      const lines = hunks.flatMap((hunk) => hunk.lines).filter(({ kind }) => kind !== otherSide);
      const search = new QuoteSearch(lines.map(({ text }) => text).join("\n"));
      return readings.some(({ code }) => search.find(code).length > 0);
    });
  const [only, another] = context.files.filter((file) => file.path !== named && showsQuote(file));
  return only && !another ? locate(only.path, readings, claimedLine, context) : undefined;
}
