import { posix } from "node:path";
import type { Tree } from "@opencode-reviewer/core";
import ignore from "ignore";
import { z } from "zod";

const Names = z.record(z.string(), z.unknown()).catch({});
const PackageJson = z.object({
  name: z.string().catch(""),
  packageManager: z.string().catch(""),
  description: z.string().catch(""),
  scripts: Names,
  dependencies: Names,
  devDependencies: Names,
});

export type Package = z.output<typeof PackageJson> & { folder: string };

/** A folder and those above it, nearest first. The root is ".". */
export function foldersUpFrom(folder: string): string[] {
  return folder === "." || folder === "/" ? ["."] : [folder, ...foldersUpFrom(posix.dirname(folder))];
}

/** Answers questions about the files of one tree. */
export class Repository {
  readonly tree: Tree;
  readonly files: ReadonlySet<string>;
  readonly folders = new Set(["."]);
  readonly #byName = new Map<string, string[]>();
  readonly #texts = new Map<string, Promise<string | undefined>>();
  #packages: Promise<Package[]> | undefined;

  static async open(tree: Tree): Promise<Repository> {
    return new Repository(tree, await tree.list());
  }

  private constructor(tree: Tree, files: string[]) {
    this.tree = tree;
    this.files = new Set(files);
    for (const file of files) {
      for (let folder = posix.dirname(file); !this.folders.has(folder); folder = posix.dirname(folder)) {
        this.folders.add(folder);
      }
    }
    for (const path of [...files, ...this.folders]) {
      const name = posix.basename(path);
      const paths = this.#byName.get(name) ?? [];
      paths.push(path);
      this.#byName.set(name, paths);
    }
  }

  has(path: string): boolean {
    return this.files.has(path) || this.folders.has(path);
  }

  /** The files and folders whose path ends in these whole segments. */
  endingIn(tail: string): string[] {
    return (this.#byName.get(posix.basename(tail)) ?? []).filter((path) => `/${path}`.endsWith(`/${tail}`));
  }

  /** Empty for a file that is not there. */
  async read(path: string): Promise<string> {
    if (!this.files.has(path)) return "";
    if (!this.#texts.has(path)) this.#texts.set(path, this.tree.read(path));
    return ((await this.#texts.get(path)) ?? "").replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  }

  /** Whether the tree cannot tell if the path exists: it is ignored, or lies behind a link or in a submodule. */
  async hides(path: string): Promise<boolean> {
    if (!ignore.isPathValid(path)) return true;
    const submodules = [...(await this.read(".gitmodules")).matchAll(/^\s*path\s*=\s*(.+)$/gm)].map(([, at]) => at);
    if (submodules.includes(path)) return true;
    for (const folder of foldersUpFrom(posix.dirname(path))) {
      if (this.files.has(folder) || submodules.includes(folder)) return true;
      const rules = ignore().add(await this.read(posix.join(folder, ".gitignore")));
      const relative = folder === "." ? path : path.slice(folder.length + 1);
      if (ignore.isPathValid(relative) && (rules.ignores(relative) || rules.ignores(`${relative}/`))) return true;
    }
    return false;
  }

  /** Every package.json that parses. */
  packages(): Promise<Package[]> {
    return (this.#packages ??= this.#readPackages());
  }

  async #readPackages(): Promise<Package[]> {
    const packages: Package[] = [];
    for (const path of this.endingIn("package.json").filter((file) => !file.includes("node_modules/"))) {
      const text = await this.read(path);
      try {
        packages.push({ ...PackageJson.parse(JSON.parse(text)), folder: posix.dirname(path) });
      } catch {
        // A template or a broken manifest says nothing about which scripts exist.
      }
    }
    return packages;
  }
}
