/** Where agents find patches and plugins' context files, relative to the head tree. */
export const CONTEXT_FOLDER = "../context";

const GAP = String.raw`[\s\p{Cf}]*`;
// Tags that give a prompt or an answer its structure. A model could take a loose spelling for the real one.
const STRUCTURE = ["untrusted", "finding", "judgement", "judgment", "thread", "system-reminder"]
  .map((name) => name.split("").join(String.raw`\p{Cf}*`))
  .join("|");
const BEFORE_TAG = String.raw`(?=${GAP}(?:[/／\\]${GAP})*(?:${STRUCTURE}))`;
const OPENERS: Record<string, string> = { "<": "&lt;", "＜": "&#65308;", "﹤": "&#65124;" };
const ENTITY = "lt;|#65308;|#65124;";
const TO_ESCAPE = new RegExp(`(?:[<＜﹤]|&(?:amp;)*(?:${ENTITY}))${BEFORE_TAG}`, "giu");
const TO_RESTORE = new RegExp(`&(?:amp;)*(?:${ENTITY})${BEFORE_TAG}`, "giu");

/** Escapes only what could pass for one of our tags, so that code otherwise reads exactly as it is. Reversible. */
export function escapeBoundaries(text: string): string {
  return text.replace(TO_ESCAPE, (opener) => OPENERS[opener] ?? `&amp;${opener.slice(1)}`);
}

export function restoreBoundaries(text: string): string {
  return text.replace(TO_RESTORE, (entity) => {
    if (entity.startsWith("&amp;")) return `&${entity.slice("&amp;".length)}`;
    return Object.keys(OPENERS).find((opener) => OPENERS[opener] === entity) ?? entity;
  });
}

export function escapeAttribute(value: string): string {
  const named: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
  return value.replace(/[&"<>\x00-\x1f]/g, (character) => named[character] ?? `&#${character.charCodeAt(0)};`);
}

/** Writes ` name="value"` for each attribute that has a value. */
export function tagAttributes(attributes: Record<string, string | number | undefined>): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeAttribute(String(value))}"`))
    .join("");
}

/** Puts text from an author or a model inside a boundary that the text cannot close. */
export function untrusted(kind: string, text: string, attributes: Record<string, string | undefined> = {}): string {
  return `<untrusted${tagAttributes({ kind, ...attributes })}>\n${escapeBoundaries(text)}\n</untrusted>`;
}
