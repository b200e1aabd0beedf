import { mkdir, readFile, writeFile } from "node:fs/promises";
import { readFileSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { messageOf, ReviewError } from "@opencode-reviewer/core";
import type { Problem } from "../extract/index.ts";
import type { StandardsIndex } from "../standards-index.ts";
import { resolveLinks, type LinkTargets } from "./links.ts";
import { GENERATOR_TAG, INDEX_PAGE, indexPage, rfcPage } from "./pages.ts";
import { rfcDocument, type RfcDocument } from "./rfc-document.ts";

const IMAGE = /\.(?:png|jpe?g|gif|webp|avif|svg)$/i;

/** `dir` is the collection, where the images are. Resolves to a warning for each link that became text. */
export async function writeSite(index: StandardsIndex, { dir, out }: { dir: string; out: string }): Promise<Problem[]> {
  const documents = index.rfcs.map(rfcDocument);
  refuseSharedPages(documents);
  await refuseForeignSite(out);

  const files = new Map<string, string | Uint8Array>([[INDEX_PAGE, indexPage(documents)]]);
  const targets: LinkTargets = {
    documents: new Map(
      documents.flatMap((document) => [[document.path, document] as const, [document.page, document]]),
    ),
    image(path) {
      const bytes = readImage(dir, path);
      if (!bytes) return undefined;
      // As a file of the site, an SVG could run script on the site's origin.
      if (/\.svg$/i.test(path)) return { dataUrl: `data:image/svg+xml;base64,${bytes.toString("base64")}` };
      files.set(path, bytes);
      return "copied";
    },
  };
  const problems: Problem[] = [];
  for (const document of documents) {
    for (const { url, line } of resolveLinks(document, targets)) {
      const message = `The link to "${url}" is shown as text: it leads to no RFC, heading, image or web address.`;
      problems.push({ file: document.path, ...(line && { line }), level: "warning", message });
    }
    files.set(document.page, rfcPage(document));
  }
  // Last, so that it never names a page that is not there yet.
  files.set("index.json", `${JSON.stringify(index, null, 2)}\n`);

  try {
    for (const [path, content] of files) {
      await mkdir(dirname(join(out, path)), { recursive: true });
      await writeFile(join(out, path), content);
    }
  } catch (cause) {
    throw new ReviewError("SITE_NOT_WRITTEN", `Cannot write the site to ${out}: ${messageOf(cause)}`, {
      hint: "Give --out a folder that you can write to.",
      cause,
    });
  }
  return problems;
}

function refuseSharedPages(documents: RfcDocument[]): void {
  const owners = new Map([[INDEX_PAGE, "the list of RFCs"]]);
  for (const { path, page } of documents) {
    const owner = owners.get(page.toLowerCase());
    if (owner) {
      throw new ReviewError("SITE_PAGE_CONFLICT", `Both ${path} and ${owner} would be written to ${page}.`, {
        hint: `Rename ${path}.`,
      });
    }
    owners.set(page.toLowerCase(), path);
  }
}

async function refuseForeignSite(out: string): Promise<void> {
  const existing = await readFile(join(out, INDEX_PAGE), "utf8").catch(() => undefined);
  if (existing === undefined || existing.includes(GENERATOR_TAG)) return;
  throw new ReviewError("SITE_NOT_WRITTEN", `${out} holds an ${INDEX_PAGE} that \`codex site\` did not write.`, {
    hint: "Give --out a folder of its own.",
  });
}

/** Only from inside the collection, so that an RFC cannot publish the build machine's files. */
function readImage(dir: string, path: string): Buffer | undefined {
  if (!IMAGE.test(path) || path.split(/[/\\]/).includes("..")) return undefined;
  try {
    const real = realpathSync(join(dir, path));
    return IMAGE.test(real) && real.startsWith(realpathSync(dir) + sep) ? readFileSync(real) : undefined;
  } catch {
    // The caller reports it as a link to nothing.
    return undefined;
  }
}
