import { decodeText, messageOf } from "@opencode-reviewer/core";
import { readFrontMatter } from "./front-matter.ts";
import { readMetadata, type Metadata, type Report, type Strictness } from "./metadata.ts";
import { MAX_RFC_BYTES, type SourceFile } from "./source-file.ts";
import { findStatements, type Found } from "./statements.ts";

export interface ReadRfc extends Metadata {
  title: string;
  path: string;
  source: string;
  found: Found[];
  report: Report;
}

export function readRfc({ path, bytes }: SourceFile, strictness: Strictness, report: Report): ReadRfc | undefined {
  const refuse = (message: string): undefined => {
    report(strictness === "extract" ? "warning" : "error", 1, message);
    return undefined;
  };
  if (bytes.length > MAX_RFC_BYTES) return refuse("The file is larger than 1 MiB, so it is not read. Split it.");
  // Pasted text brings no-break spaces, and after a dash one would undo a list.
  const text = decodeText(bytes).replaceAll("\u00A0", " ").replace(/\r\n?/g, "\n").trimEnd();
  if (text === "") return refuse("The file is empty. Write the RFC, or remove the file.");
  if (text.includes("\0") || text.split("\uFFFD").length > 10 + text.length / 10) {
    return refuse("The file is binary, or not in UTF-8 or UTF-16, so it is not read. Save it as Markdown in UTF-8.");
  }
  if (text.includes("\uFFFD")) report("warning", 1, "Some characters cannot be read. Save the file as UTF-8.");

  try {
    const frontMatter = readFrontMatter(`${text}\n`);
    const metadata = readMetadata(frontMatter, strictness, report);
    const { title, found, stray } = findStatements(frontMatter.body);
    for (const { line, written } of stray) {
      report("warning", line, `${written} belongs to no statement. Put it beside a MUST or a SHOULD.`);
    }
    if (found.length === 0 && ["approved", "enforced"].includes(metadata.details.status)) {
      report("warning", 1, "The RFC has no statement. Write MUST or SHOULD in capitals.");
    }
    return { ...metadata, title: metadata.title ?? title ?? path, path, source: frontMatter.source, found, report };
  } catch (error) {
    // Nesting thousands deep overflows the stack.
    return refuse(`The file cannot be parsed: ${messageOf(error)}. Simplify its Markdown.`);
  }
}
