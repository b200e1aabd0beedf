import type { Statement } from "../standards-index.ts";

export type Level = Statement["level"];

/** Precedes a keyword that counts only because its author set it apart, as in **DO** or **应该**. */
export const MARK = "\uE000";

const ENGLISH = /^(?:you )?(?:(?:must|shall|should)(?: not| never|n['’]t)?|required|(?:not )?recommended|may)[:,.]?$/i;
const CHINESE =
  "必须|必須|不得|禁止|严禁|嚴禁|不?[应應][该該当當]|不[应應]|不?推[荐薦]|不?建[议議]|必要|不可以?|不能|可以";
const ONLY_CHINESE = new RegExp(`^(?:${CHINESE})(?:\\s*[（(][A-Z ]+[）)])?[:：]?$`);
const BRACKETED = new RegExp(`[【\\[](?:强制|${CHINESE})[】\\]]`, "g");

const MUST =
  /(?<![\w-])(?:MUST|SHALL|(?<!NOT )REQUIRED)(?:N['’]T)?(?![\w-])|\uE000DO|必[须須]|不得(?!不|已|而知)|禁止|[严嚴]禁/;
const MARKED_MUST = /\uE000[【[]?(?:必要|不可|不能|强制|不?[应應][当當])/;
const SHOULD = /(?<![\w-])(?:SHOULD|RECOMMENDED)(?:N['’]T)?(?![\w-])|\uE000[【[]?不?(?:[应應]|推[荐薦]|建[议議])/;
// 响应, 对应 and their like are nouns whose last character only looks like the start of a keyword.
const PLAIN_SHALL = /(?<![响響对對相适適供反效])[应應][当當](?![前时時])/;
const PLAIN_SHOULD = /(?<![响響对對相适適供反效])[应應][该該]|不[应應](?![用答对對])/;

const NAME = "(?:(?:MUST|SHALL|SHOULD)(?: NOT)?|REQUIRED|(?:NOT )?RECOMMENDED|MAY|OPTIONAL)";
const MENTIONS = new RegExp(
  [
    `["“'‘「]\\uE000?(?:${NAME}|DO(?: NOT)?|${CHINESE})(?:[（(][A-Z ]+[）)])?[,.]?["”'’」]`,
    `\\b(?:[Kk]ey ?words?|[Ww]ords?|[Tt]erms?) ${NAME}(?:(?:,|,? and|,? or) ${NAME})*(?=[,.;]|$| (?:is|are|in|to|has|means?)\\b)`,
    `\\b(?:[Aa]n?|[Ee]very|enforced|approved) (?:MUST|SHALL|SHOULD)\\b`,
    `\\b(?:MUST|SHALL|SHOULD)(?: NOT)?(?= (?:statements?|requirements|rules|keywords?|means|is|are|indicates|denotes)\\b)`,
    `\\b(?:MUST|SHOULD)(?:,|,? and|,? or| ?/) ?(?:SHOULD|MAY)\\b(?:(?:,|,? and|,? or| ?/) ?${NAME})*`,
    `^${NAME}\\s*[:—–-]\\s*(?:This (?:word|phrase)|[Mm]eans)\\b.*`,
  ].join("|"),
  "g",
);
const BOILERPLATE = /\b(?:RFC[ -]?(?:2119|8174)|BCP ?14)\b/i;
const DEFINING = /interpreted|meanings?\b|\bMAY\b|\b[Kk]ey ?words?,? \W*(?:MUST|SHOULD)|关键[词字]|解释/;

/** What bold text becomes: a keyword is put in capitals, or marked. */
export function boldText(text: string): string {
  const words = text.replace(/\s+/g, " ").trim();
  if (ENGLISH.test(words)) return text.toUpperCase();
  if (/^(?:DO|DON['’]T)\b/.test(words) || /^Do(?: not| NOT|n['’]t)?:?$/.test(words)) {
    return MARK + text.replace(/^Do(?: not|n['’]t)?/, (keyword) => keyword.toUpperCase());
  }
  if (ONLY_CHINESE.test(words)) return MARK + text;
  return text.replace(/\b(?:must|shall|should)(?: not)?\b/g, (keyword) =>
    // In a phrase of a few words the stress is on the keyword; in a long one it is on the whole.
    words.split(" ").length <= 3 ? keyword.toUpperCase() : keyword,
  );
}

export function markBracketed(text: string): string {
  return text.replace(BRACKETED, `${MARK}$&`);
}

export function isKeywordSpan(code: string): boolean {
  return (code === code.toUpperCase() && ENGLISH.test(code)) || ONLY_CHINESE.test(code);
}

/** Chinese has no capitals, so a document that habitually marks its keywords means the plain 应该 as prose. */
export function marksChineseKeywords(markdown: string): boolean {
  return (markdown.match(new RegExp(`(?:\\*\\*|【)(?:${CHINESE})(?:\\*\\*|】)`, "g"))?.length ?? 0) >= 8;
}

/** The same length as `text`, with nothing in code spans that looks like a keyword or a full stop. */
export function maskCode(text: string): string {
  return text.replace(/`[^`]*`/g, (span) => `\`${"x".repeat(span.length - 2)}\``);
}

/** The strongest keyword that the sentence uses, as opposed to talks about. */
export function levelOf(sentence: string, markedOnly: boolean): Level | "MAY" | undefined {
  const flat = maskCode(sentence).replace(/\s+/g, " ").trim();
  if (BOILERPLATE.test(flat) && DEFINING.test(flat)) return undefined;
  if (/[?？]$|^Example:/.test(flat)) return undefined;
  const used = flat.replace(MENTIONS, "…");
  if (MUST.test(used) || MARKED_MUST.test(used) || (!markedOnly && PLAIN_SHALL.test(used))) return "MUST";
  if (SHOULD.test(used) || (!markedOnly && PLAIN_SHOULD.test(used))) return "SHOULD";
  return /\b(?:MAY|OPTIONAL)\b|\uE000可以/.test(used) ? "MAY" : undefined;
}

export function lowerKeywords(text: string): string {
  return text.replace(new RegExp(`\\b${NAME}\\b`, "g"), (keyword) => keyword.toLowerCase());
}

/** A legend shows each keyword with a stand-in for a rule. */
export function isLegend(text: string): boolean {
  return /^\W*(?:YOU )?[A-Z]+(?: NOT)? \w+ this (?:pattern|specification|guideline|rule)\.(?:\s|$)/.test(text);
}

export function endsWithKeyword(text: string): boolean {
  return new RegExp(`(?:${NAME}|\\uE000DO(?: NOT)?|${CHINESE})\\s*(?:[:：…]|\\.{3})?$`).test(text);
}
