import { applicableStatements } from "../review/applicable.ts";
import type { Rfc } from "../standards-index.ts";

export interface FileScope {
  files: string[];
  excludeFiles?: string[];
}

const LINTED_EXTENSIONS = ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts", "vue", "svelte", "astro"];

/** The files that a review applies the RFC to, among those that oxlint reads. */
export function fileScope(rfc: Rfc): FileScope | "all" | "none" {
  const { paths = [], ...anywhere } = rfc;
  const extensions = LINTED_EXTENSIONS.filter(
    (extension) => applicableStatements({ version: 1, rfcs: [anywhere] }, [{ path: `file.${extension}` }]).length > 0,
  );
  if (extensions.length === 0) return "none";
  const others = LINTED_EXTENSIONS.filter((extension) => !extensions.includes(extension));
  if (paths.length === 0) return others.length === 0 ? "all" : { files: extensions.map(byExtension) };

  const included = paths.filter((glob) => !glob.startsWith("!"));
  const files = included.length > 0 ? included.flatMap(oxlintGlobs) : ["**/*"];
  // oxlint cannot ask for two globs at once, so the other languages are taken away instead.
  const excludeFiles = [
    ...paths.filter((glob) => glob.startsWith("!")).flatMap((glob) => oxlintGlobs(glob.slice(1))),
    ...others.map(byExtension),
  ];
  return { files, ...(excludeFiles.length > 0 && { excludeFiles }) };
}

function byExtension(extension: string): string {
  return `**/*.${extension}`;
}

/** Spells out what `globMatcher` implies: a bare name matches at any depth, and a folder matches all that it holds. */
function oxlintGlobs(glob: string): string[] {
  const bare = glob.replace(/\/+$/, "");
  const rooted = bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
  if (rooted.endsWith("/**")) return [rooted];
  return [rooted.includes("/") ? rooted : `./${rooted}`, `${rooted}/**`];
}
