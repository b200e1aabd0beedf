import { decodeText, type ChangedFile } from "@opencode-reviewer/core";
import type { BlobReader } from "./blobs.ts";
import { CHANGE_LIMITS } from "./limits.ts";

const OPENING_BYTES = 2048;
/** As much as git looks at to tell text from binary. */
const SNIFFED_BYTES = 8000;
const NOT_TEXT = /[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]/;

const ABSENT_MODE = "000000";
const SUBMODULE_MODE = "160000";

/** What one side of a changed file holds. */
export interface Content {
  kind: ChangedFile["content"] | "absent";
  id: string;
  size: number;
  opening: string;
  /** UTF-16 text as UTF-8, which git can diff. */
  recoded?: Buffer;
}

export async function inspectContent(blobs: BlobReader, mode: string, id: string): Promise<Content> {
  if (mode === ABSENT_MODE) return { kind: "absent", id, size: 0, opening: "" };
  if (mode === SUBMODULE_MODE) return { kind: "submodule", id, size: 0, opening: "" };

  const { bytes, size } = await blobs.read(id, CHANGE_LIMITS.fileBytes);
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const hasZeros = start.includes(0);
  // The cut may split the last character.
  const isText = !hasZeros || !NOT_TEXT.test(decodeText(start).replace(/\ufffd$/, ""));
  const opening = isText ? decodeText(bytes.subarray(0, OPENING_BYTES)) : "";

  if (size > CHANGE_LIMITS.fileBytes) return { kind: "oversized", id, size, opening };
  if (!isText) return { kind: "binary", id, size, opening };
  return { kind: "text", id, size, opening, recoded: hasZeros ? Buffer.from(decodeText(bytes)) : undefined };
}

/** The new side decides, so text that replaces a binary or a submodule is read, as if it were a new file. */
export function contentOfChange(before: Content, after: Content): ChangedFile["content"] {
  if (before.kind === "oversized") return "oversized";
  if (after.kind !== "absent") return after.kind;
  return before.kind === "absent" ? "text" : before.kind;
}
