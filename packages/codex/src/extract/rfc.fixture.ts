import { extractIndex } from "./extract-index.ts";
import type { SourceFile } from "./source-file.ts";
import type { StandardsIndex } from "../standards-index.ts";

export const HEAD = "---\nrfc: 7\ntitle: Queues\ndomain: reliability\nowner: platform\nstatus: enforced\n---\n";

export function aFile(text: string, path: string = "queues.md"): SourceFile {
  return { path, bytes: new TextEncoder().encode(text) };
}

export function indexOf(body: string, previous?: StandardsIndex): StandardsIndex {
  return extractIndex([aFile(HEAD + body)], { previous }).index;
}
