import { posix } from "node:path";
import { RECIPE_FILES, recipesIn } from "../repository/recipes.ts";
import { foldersUpFrom, type Package, type Repository } from "../repository/repository.ts";
import type { Command } from "./commands.ts";
import type { Reference } from "./problem.ts";

const NAME = /^[a-z\d][\w:.-]*(?<![:.])$/i;
const PLACEHOLDER =
  /^(?:[A-Z_]+|foo|bar|xxx|(?:my|your|some)[-_].*|(?:script|target|task|command|recipe)(?:[-_]?name)?|name)$/;
// Without `run`, any other word may be one of the manager's own commands or a dependency's program.
const USUAL_SCRIPT = /:|^(?:build|test|lint|dev|start|format|fmt|typecheck|type-check|e2e|clean|coverage)(?:-|$)/;
const DIRECTORY_FLAG = /^(?:-C|--dir|--directory|--prefix|--cwd)$/;

interface Invocation {
  operands: string[];
  flags: string[];
  directory?: string;
  workspace?: string;
}

type Lookup = { name: string; found: boolean; doubtful: boolean } | undefined;

/** The package scripts, make targets and just recipes that a file in `folder` names. */
export async function scriptReferences(
  commands: Command[],
  folder: string,
  repository: Repository,
): Promise<Reference[]> {
  const references: Reference[] = [];
  for (const command of commands) {
    const [tool = ""] = command.words;
    const isRecipe = tool === "make" || tool === "just";
    if (!isRecipe && !/^(?:npm|pnpm|yarn|bun)$/.test(tool)) continue;
    const call = invocationOf(command);
    const { directory } = call;
    const places =
      directory === undefined
        ? foldersUpFrom(folder)
        : [folder, "."].map((start) => posix.join(start, directory).replace(/\/$/, ""));
    const lookup = await (isRecipe
      ? findRecipe(tool, call, places, repository)
      : findScript(tool, call, places, repository));
    if (!lookup || !NAME.test(lookup.name)) continue;
    const { name, found, doubtful } = lookup;
    const where = call.workspace ?? directory;
    const kind = isRecipe ? `${tool} ${tool === "make" ? "target" : "recipe"}` : "script";
    references.push({
      rule: "missing-script",
      line: command.mention.line,
      subject: [name, where].filter(Boolean).join(" in "),
      found,
      doubtful:
        doubtful ||
        PLACEHOLDER.test(name) ||
        /\b(?:not|no|never|don['’]t|if|instead of|removed|e\.g)\b/i.test(command.mention.context),
      message: `"${command.words.join(" ")}" cannot run: there is no ${kind} "${name}"${where ? ` in ${where}` : ""}. Correct the command or remove it.`,
    });
  }
  return references;
}

function invocationOf({ words: [tool, ...words], directory }: Command): Invocation {
  const call: Invocation = { operands: [], flags: [], directory };
  for (let word; (word = words.shift()) !== undefined && word !== "--";) {
    const [flag = "", value] = word.split("=");
    const isWorkspace = /^(?:--filter|-F)$/.test(flag) || (tool === "npm" && /^(?:-w|--workspace)$/.test(flag));
    if (isWorkspace || (tool === "yarn" && word === "workspace")) call.workspace = value ?? words.shift();
    else if (DIRECTORY_FLAG.test(flag)) call.directory = posix.join(directory ?? ".", value ?? words.shift() ?? "");
    else if (word.startsWith("-")) call.flags.push(flag);
    else if (value === undefined && !/^\d+$/.test(word)) {
      call.operands.push(word);
      // Only npm reads its own flags after the script's name.
      if (tool !== "npm" && tool !== "make" && word !== "run") break;
    }
  }
  return call;
}

async function findScript(tool: string, call: Invocation, places: string[], repository: Repository): Promise<Lookup> {
  const isRun = /^run(?:-script)?$/.test(call.operands[0] ?? "");
  const name = call.operands[Number(isRun)];
  if (name === undefined || call.flags.includes("--if-present")) return undefined;
  if (
    !isRun &&
    ((tool === "npm" && !/^(?:test|start)$/.test(name)) || (tool === "bun" && /^(?:test|build)$/.test(name)))
  ) {
    return undefined;
  }
  const all = await repository.packages();
  const { workspace } = call;
  const isEverywhere = call.flags.some((flag) => /^(?:-r|--recursive|-ws|--workspaces)$/.test(flag));
  let scope = all.filter(({ folder }) => isEverywhere || places.includes(folder));
  if (workspace !== undefined) {
    scope = all.filter((one) => isNamed(one, workspace));
    if (/[*<{[$!^]|\.\.\./.test(workspace)) scope = all;
  }
  const defines = ({ scripts }: Package): boolean => Object.hasOwn(scripts, name);
  const isDefaultStart = name === "start" && places.some((place) => repository.has(posix.join(place, "server.js")));
  const mayBeProgram = tool !== "npm" && !(tool === "pnpm" && isRun) && !USUAL_SCRIPT.test(name);
  // The text around a command often says which package to run it in.
  const mayRunElsewhere = workspace === undefined && call.directory === undefined && all.some(defines);
  const isUnreadable = places.some(
    (place) => repository.has(posix.join(place, "package.json")) && !all.some(({ folder }) => folder === place),
  );
  return {
    name,
    found: scope.some(defines) || isDefaultStart || isUnreadable,
    doubtful: scope.length === 0 || mayBeProgram || mayRunElsewhere,
  };
}

function isNamed({ name, folder }: Package, workspace: string): boolean {
  return [name, name.replace(/^@[^/]+\//, ""), folder].includes(workspace.replace(/^\.\/|\/$/g, ""));
}

async function findRecipe(
  tool: "make" | "just",
  call: Invocation,
  places: string[],
  repository: Repository,
): Promise<Lookup> {
  const [name] = call.operands;
  if (name === undefined || call.flags.some((flag) => !/^-(?:j\d*|[sBkn])$/.test(flag))) return undefined;
  const read = async (folders: string[]) =>
    (await Promise.all(folders.map((folder) => recipesIn(repository, tool, folder)))).filter(
      (one) => one !== undefined,
    );
  const near = await read(places);
  if (near.some(({ names }) => names.includes(name))) return { name, found: true, doubtful: false };
  const others = call.directory === undefined ? RECIPE_FILES[tool].flatMap((file) => repository.endingIn(file)) : [];
  const isElsewhere = (await read(others.map((file) => posix.dirname(file)))).some(({ names }) => names.includes(name));
  if (near.some(({ open }) => open)) return undefined;
  return { name, found: false, doubtful: near.length === 0 || isElsewhere || name.includes(".") };
}
