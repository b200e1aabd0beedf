const FILLER = new Set(
  (
    "a an the and or of to in on at by for from with as is are be been being it its they their this that these those " +
    "which you your we our all any each every if when then do does has have had will can also following " +
    "must shall should required recommended may"
  ).split(" "),
);
const SIMILAR_ENOUGH = 0.5;
/** A word that more statements than this share cannot tell them apart, and comparing on it would be quadratic. */
const TOO_COMMON = 100;

export function contentWords(text: string): string[] {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}|['’]s\b/gu, "")
    .replace(/n['’]t\b/gi, " not")
    .toLowerCase();
  return (words.match(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]+\d*|\d+/gu) ?? []).filter((word) => !FILLER.has(word));
}

/** Pairs new texts with old ones, best pairs first, each used once. Maps a position in `texts` to one in `before`. */
export function pairByWording(texts: readonly string[], before: readonly string[]): Map<number, number> {
  const holders = new Map<string, number[]>();
  for (const [old, text] of before.entries()) {
    for (const term of terms(text)) {
      if (!holders.has(term)) holders.set(term, []);
      holders.get(term)?.push(old);
    }
  }
  const candidates = texts.flatMap((text, at) => {
    const shared = new Map<number, number>();
    for (const term of terms(text)) {
      const olds = holders.get(term) ?? [];
      if (olds.length <= TOO_COMMON) for (const old of olds) shared.set(old, (shared.get(old) ?? 0) + 1);
    }
    return [...shared]
      .toSorted((a, b) => b[1] - a[1])
      .slice(0, 8)
      .map(([old]) => ({ at, old, score: similarity(text, before[old] ?? "") }))
      .filter(({ score }) => score >= SIMILAR_ENOUGH);
  });
  const pairs = new Map<number, number>();
  const used = new Set<number>();
  for (const { at, old } of candidates.toSorted((a, b) => b.score - a.score)) {
    if (pairs.has(at) || used.has(old)) continue;
    pairs.set(at, old);
    used.add(old);
  }
  return pairs;
}

/** A shared lead-in or subject does not make two rules the same, so what each demands must overlap too. */
function similarity(a: string, b: string): number {
  let common = 0;
  while (common < a.length && a[common] === b[common]) common++;
  const shared = /^.*(?:[:：.] |\b(?:MUST|SHOULD|SHALL)(?: NOT)? |必须|应该)/.exec(a.slice(0, common))?.[0].length ?? 0;
  const [restA, restB] = [terms(a.slice(shared)), terms(b.slice(shared))];
  if (restA.size > 0 && restB.size > 0 && overlap(restA, restB) < 0.3) return 0;
  return overlap(terms(a), terms(b));
}

function overlap(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((term) => b.has(term)).length) / (a.size + b.size);
}

export function terms(text: string): Set<string> {
  return new Set(
    contentWords(text).flatMap((word) =>
      /\p{sc=Han}/u.test(word)
        ? Array.from({ length: Math.max(1, word.length - 1) }, (_, at) => word.slice(at, at + 2))
        : word.replace(/(?<=\w{3})(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$/, "").replace(/(\w)\1$/, "$1"),
    ),
  );
}
