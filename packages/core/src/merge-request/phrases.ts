const BREAK_GLASS = /^[\s*_]*break[ \t-]glass(?![\p{L}\p{N}])[*_]*[\s:,.!—–-]*/iu;
// At the start of a clause, so that "this won't fix the crash" and "have you acknowledged it?" do not count.
const DISMISSAL =
  /(?:^|[.,;:!—–(]|\s-\s)[ \t*_]*(?:@[\w.-]+[ \t,:]+)?(?:(?:ok|okay|so|I|we)[ \t]+)*(?:(?:won['’]?t|will not)[ \t-]?fix|acknowledged)(?![\p{L}\p{N}])(?![^.!\n]*\?)/imu;
const ID_LIST = String.raw`\b[0-9a-f]{8}\b(?:(?:[ ,&]|and)+[0-9a-f]{8}\b)*`;
const PHRASE = String.raw`(?:(?:won['’]?t|will not)[ -]?fix|acknowledged)`;
const DISMISSED_IDS = new RegExp(`${PHRASE}[ :]+${ID_LIST}|^[ -]*${ID_LIST}[ :,—–-]+${PHRASE}`, "gim");

/** What the writer says in their own voice: no quotes, code or hidden comments. */
function ownWords(body: string): string {
  return body
    .replaceAll("\r", "")
    .replace(/^ {0,3}(`{3,}|~{3,}|>>>).*\n[^]*?(?:^ {0,3}\1.*$|(?![^]))/gm, "")
    .replace(/<!--[^]*?(?:-->|$)|`[^`\n]*`|"[^"\n]*"|“[^”\n]*”/g, "\u{fffc}")
    .replace(/^(?: {0,3}>| {4}|\t).*$/gm, "");
}

/** The reason, which may be empty, if the comment starts with "break glass". */
export function breakGlassReason(body: string): string | undefined {
  const isCode = /^\n*(?: {4}|\t)/.test(body);
  return !isCode && BREAK_GLASS.test(body) ? body.replace(BREAK_GLASS, "").trim() : undefined;
}

export function isDismissal(body: string): boolean {
  return DISMISSAL.test(ownWords(body).replace(/\b[0-9a-f]{8}\b|\u{fffc}/gu, ","));
}

/** Whether the comment names a finding's id, other than in a quotation. */
export function namesFinding(body: string, id: string): boolean {
  return body.includes(id) && new RegExp(String.raw`\b${id}\b`).test(body.replace(/^ {0,3}>.*$/gm, ""));
}

/** Whether the id stands right beside the words of dismissal, alone or in a list. */
export function dismissesById(body: string, id: string): boolean {
  const words = ownWords(body.replace(/`([0-9a-f]{8})`/g, "$1")).replace(/[*_]/g, "");
  return words.match(DISMISSED_IDS)?.some((clause) => clause.includes(id)) ?? false;
}

export function isQuestion(body: string): boolean {
  return /[?？]/.test(ownWords(body));
}

export function addressesReviewer(body: string, ownName: string): boolean {
  const words = ownWords(body).toLowerCase();
  return words.includes(`@${ownName.toLowerCase()}`) || /\b(bot|robot|opencode-reviewer|ai reviewer)\b/.test(words);
}
