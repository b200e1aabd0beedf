import { posix } from "node:path";
import type { Repository } from "./repository.ts";

export const RECIPE_FILES = {
  make: ["GNUmakefile", "makefile", "Makefile"],
  just: ["justfile", "Justfile", ".justfile"],
};

export interface Recipes {
  names: string[];
  /** Includes, patterns or variables may define more. */
  open: boolean;
}

/** The targets of the folder's Makefile or justfile, if it has one. */
export async function recipesIn(
  repository: Repository,
  tool: keyof typeof RECIPE_FILES,
  folder: string,
): Promise<Recipes | undefined> {
  const file = RECIPE_FILES[tool].map((name) => posix.join(folder, name)).find((path) => repository.files.has(path));
  if (!file) return undefined;
  const text = (await repository.read(file)).replaceAll("\\\n", " ");
  if (tool === "just") {
    const names = [...text.matchAll(/^(?:alias +([\w-]+)|@?([\w-]+)(?: [^\n]*?)?:(?!=))/gm)];
    return {
      names: names.map(([, alias, name]) => alias ?? name ?? ""),
      open: /^(?:import|mod|set fallback)\b/m.test(text),
    };
  }
  const names = [...text.matchAll(/^([^\t#=:\n][^#=:\n]*):(?!:?=)/gm)].flatMap(([, list = ""]) =>
    list.trim().split(/\s+/),
  );
  const open = /^ *[-s]?include\s|\$\(eval/m.test(text) || names.some((name) => /^[^./]*%$|^\$|^\.DEFAULT$/.test(name));
  return { names, open };
}
