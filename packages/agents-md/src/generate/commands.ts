import { posix } from "node:path";
import { recipesIn } from "../repository/recipes.ts";
import { foldersUpFrom, type Repository } from "../repository/repository.ts";

/** By purpose, the names that projects give to a script or target, best first. */
const TASKS = {
  Install: ["setup", "bootstrap", "deps"],
  Build: ["build", "compile"],
  Run: ["dev", "start", "serve", "run"],
  Test: ["test", "tests", "test:unit"],
  "End-to-end tests": ["test:e2e", "e2e"],
  Lint: ["lint"],
  Format: ["format", "fmt"],
  "Type-check": ["typecheck", "type-check", "check:types"],
  Check: ["check", "verify", "ci"],
};
const LOCK_FILES = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "package-lock.json": "npm",
};

type Commands = Partial<Record<string, string>>;

/** The commands that work in `folder`, by purpose. */
export async function findCommands(repository: Repository, folder: string): Promise<[string, string[]][]> {
  const has = (name: string): boolean => repository.has(posix.join(folder, name));
  const [make, just] = [await recipesIn(repository, "make", folder), await recipesIn(repository, "just", folder)];
  const wrappers = { ...named(make?.names ?? [], "make"), ...named(just?.names ?? [], "just") };
  const native: Commands[] = [await node(repository, folder), await python(repository, folder)];
  if (has("go.mod"))
    native.push({ Build: "go build ./...", Test: "go test ./...", Lint: "go vet ./...", Format: "go fmt ./..." });
  if (has("Cargo.toml"))
    native.push({ Build: "cargo build", Test: "cargo test", Lint: "cargo clippy", Format: "cargo fmt" });
  return Object.keys(TASKS).flatMap((task): [string, string[]][] => {
    // A project that wraps a task means people to use the wrapper.
    const commands = (wrappers[task] ? [wrappers] : native).flatMap((one) => one[task] ?? []);
    return commands.length > 0 ? [[task, commands]] : [];
  });
}

function named(available: string[], runner: string): Commands {
  return Object.fromEntries(
    Object.entries(TASKS).flatMap(([task, names]) => {
      const name = names.find((one) => available.includes(one));
      return name ? [[task, `${runner} ${name}`]] : [];
    }),
  );
}

async function node(repository: Repository, folder: string): Promise<Commands> {
  const packages = await repository.packages();
  const manifest = packages.find((one) => one.folder === folder);
  if (!manifest) return {};
  const [manager = "npm"] = foldersUpFrom(folder).flatMap((place) => [
    ...(/^(?:npm|pnpm|yarn|bun)/.exec(packages.find((one) => one.folder === place)?.packageManager ?? "") ?? []),
    ...Object.entries(LOCK_FILES)
      .filter(([file]) => repository.has(posix.join(place, file)))
      .map(([, name]) => name),
  ]);
  const scripts = Object.keys(manifest.scripts).filter(
    (name) => !String(manifest.scripts[name]).includes("no test specified"),
  );
  return { Install: `${manager} install`, ...named(scripts, `${manager} run`) };
}

async function python(repository: Repository, folder: string): Promise<Commands> {
  const has = (name: string): boolean => repository.has(posix.join(folder, name));
  const requirements = ["requirements.txt", "requirements-dev.txt"].filter(has);
  if (!has("pyproject.toml") && !has("setup.py") && requirements.length === 0) return {};
  const texts = await Promise.all(
    ["pyproject.toml", "setup.cfg", ...requirements].map((name) => repository.read(posix.join(folder, name))),
  );
  const uses = (tool: string): boolean =>
    has(`${tool}.ini`) || has(`${tool}.toml`) || new RegExp(`\\b${tool}\\b`).test(texts.join("\n"));
  const manager = ["uv", "poetry", "pdm"].find((name) => has(`${name}.lock`) || texts[0]?.includes(`[tool.${name}`));
  const run = manager ? `${manager} run ` : "";
  const pip = `pip install ${requirements.map((name) => `-r ${name}`).join(" ") || "-e ."}`;
  return {
    Install: manager ? `${manager} ${manager === "uv" ? "sync" : "install"}` : pip,
    ...(uses("pytest") && { Test: `${run}pytest` }),
    ...(uses("ruff") && { Lint: `${run}ruff check .` }),
    ...(uses("black") && { Format: `${run}black .` }),
    ...(uses("mypy") && { "Type-check": `${run}mypy .` }),
  };
}
