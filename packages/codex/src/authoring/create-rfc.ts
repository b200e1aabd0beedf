import { mkdir, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { escapeMarkdown, ReviewError } from "@opencode-reviewer/core";
import { stringify } from "yaml";
import { readFrontMatter } from "../extract/front-matter.ts";
import { readRfcFolder } from "../sources/folder.ts";

interface NewRfc {
  title: string;
  domain?: string | undefined;
  owner?: string | undefined;
}

/** Resolves to the new file's path. */
export async function createRfc(dir: string, fields: NewRfc): Promise<string> {
  const title = oneLine(fields.title);
  if (title === "") {
    throw new ReviewError("BAD_RFC_TITLE", "An RFC needs a title.", {
      hint: 'Give one, as in `opencode-reviewer codex new "Feature flags"`.',
    });
  }
  const domain = oneLine(fields.domain) || "general";
  const owner = oneLine(fields.owner) || "unassigned";
  const refuse = (cause: Error): never => {
    throw new ReviewError("RFC_NOT_WRITTEN", `Cannot create an RFC in ${dir}: ${cause.message}`, {
      hint: "Give --dir a folder that you can write to. An existing file is never replaced.",
      cause,
    });
  };

  await mkdir(dir, { recursive: true }).catch(refuse);
  const rfc = await nextNumber(dir);
  const file = join(dir, `${String(rfc).padStart(4, "0")}-${fileStem(title)}.md`);
  const frontMatter = stringify({ rfc, title, domain, owner, status: "draft" }, { lineWidth: 0 });
  await writeFile(file, draft(frontMatter, title, rfc), { flag: "wx" }).catch(refuse);
  return file;
}

/** Gaps stay gaps: old reviews and links may still name a deleted RFC's number. */
async function nextNumber(dir: string): Promise<number> {
  const claims = (await readRfcFolder(dir)).flatMap(({ path, bytes }) => {
    const { fields } = readFrontMatter(new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n"));
    const declared = ["rfc", "number", "id"].flatMap((key) => fields?.get(key)?.values ?? []);
    // A file with broken front matter still holds the number in its name.
    return [...declared, posix.basename(path)];
  });
  return Math.max(0, ...claims.map((claim) => Number(/^(?:rfc[-_ ]?)?(\d{1,9})(?!\d)/i.exec(claim)?.[1] ?? 0))) + 1;
}

function oneLine(text = ""): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

function fileStem(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["rfc"];
  // At four bytes a character, this stays within a file name's 255.
  return Array.from(words.join("-")).slice(0, 60).join("").replace(/-$/, "");
}

function draft(frontMatter: string, title: string, rfc: number): string {
  return `---
${frontMatter}# paths: ["services/**"]
# languages: [typescript]
# stages: [design, implementation]
---

# ${escapeMarkdown(title)}

Say what goes wrong today, and what it costs.

## Rules

Give the reason first. Then write each rule as one sentence that can be checked from a change alone.

- The author MUST replace this example with a rule and give it an id of its own. <!-- id: rfc-${rfc}-example -->

## Exceptions

Say when a waiver is reasonable, and whom to ask.
`;
}
