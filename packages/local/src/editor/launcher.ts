import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { ReviewError, type Env } from "@opencode-reviewer/core";

export interface Surroundings {
  repository: string;
  /** Where this package is installed. */
  packageDir: string;
  env: Env;
}

interface Launcher {
  program: string;
  args: string[];
  /** The search path without the repository's folders, since the CLI looks for git on it. */
  path: string;
}

/** Finds the CLI and a Node for it, anywhere but in the repository under review. */
export function findLauncher(options: { cli?: string; node?: string }, surroundings: Surroundings): Launcher {
  const { repository, packageDir, env } = surroundings;
  const isOutside = (path: string): boolean => isAbsolute(path) && !isInside(repository, path);
  const folders = (env.PATH ?? "").split(delimiter).filter(isOutside);
  const path = folders.join(delimiter);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name)).filter(isExecutable);

  const cli = options.cli
    ? trustedFile(options.cli, "The plugin's `cli` option", repository)
    : [
        ...installedNear(packageDir, "@opencode-reviewer/cli/bin.js"),
        // In a clone.
        ...[resolve(packageDir, "../../apps/cli/bin.js")].filter((file) => existsSync(file)),
        ...onPath("opencode-reviewer"),
      ].find(isOutside);
  if (!cli) {
    throw new ReviewError("CLI_MISSING", "opencode-reviewer is not installed outside the repository under review.", {
      hint:
        "Run `npm run pack -- DIR` in a clone of it, then `npm install DIR/*.tgz` in the folder that holds this plugin's " +
        "node_modules. Or put it on PATH, or name its bin.js in the plugin's `cli` option.",
    });
  }
  const script = realpathSync(cli);
  // Some package managers install a wrapper, which finds its own Node.
  if (!/\.[cm]?js$/.test(script)) return { program: cli, args: [], path };

  const node = options.node
    ? trustedFile(options.node, "The plugin's `node` option", repository)
    : [...installedNear(dirname(script), "node/bin/node"), ...onPath("node")].find(isOutside);
  if (!node) {
    throw new ReviewError("NODE_MISSING", "No Node was found to run opencode-reviewer.", {
      hint: "Install Node 22.19 or later on PATH, or name it in the plugin's `node` option.",
    });
  }
  return { program: node, args: [script], path };
}

/** A repository can set the plugin's options in its own opencode.json, so what they name is checked too. */
export function trustedFile(path: string, origin: string, repository: string): string {
  if (!isAbsolute(path) || isInside(repository, path)) {
    throw new ReviewError(
      "UNTRUSTED_PATH",
      `${origin} names ${path}, which the repository under review could supply.`,
      {
        hint: "Give an absolute path outside the repository.",
      },
    );
  }
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new ReviewError("FILE_MISSING", `${origin} names ${path}, which is not a file.`, {
      hint: "Correct the path.",
    });
  }
  return path;
}

/** True for a link into the repository, and for a link in the repository that leads out of it. */
function isInside(repository: string, path: string): boolean {
  const root = realpathSync(repository);
  return ancestorsOf(resolve(path))
    .filter((step) => existsSync(step))
    .some((step) => relative(root, realpathSync(step)).split(sep)[0] !== "..");
}

function ancestorsOf(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestorsOf(dirname(path))];
}

/** Not `require.resolve`, because OpenCode's runtime may answer that by downloading the package. */
function installedNear(folder: string, file: string): string[] {
  return ancestorsOf(folder)
    .map((ancestor) => join(ancestor, "node_modules", file))
    .filter((path) => existsSync(path));
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    // The search goes on in the next folder.
    return false;
  }
}
