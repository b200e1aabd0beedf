// Writes each published package's public API to api/, from its declarations. With --check, it fails on a difference.
// TypeScript 7 has no compiler API, so this reads with TypeScript 6 what 7 emitted.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describeEntryPoints } from "./api-declarations.js";
import { root, workspacePackages } from "./workspace.js";

const folder = join(root, "api");
const check = process.argv.includes("--check");
const published = workspacePackages().filter(({ manifest }) => !manifest.private);
const entryPoints = published.flatMap(({ dir, manifest }) =>
  Object.entries(manifest.exports)
    .filter(([, target]) => target.types)
    .map(([subpath, target]) => ({ name: manifest.name + subpath.slice(1), dir, file: join(dir, target.types) })),
);
const described = describeEntryPoints(entryPoints);

function reportOf({ dir, manifest }) {
  const sections = described
    .filter((entry) => entry.dir === dir)
    .map(({ name, text }) => `## \`${name}\`\n\n\`\`\`ts\n${text}\n\`\`\`\n`);
  const preface = "Written by `npm run api`. A declaration without `export` is reached through one that has it.\n";
  return [`# The public API of ${manifest.name}\n`, preface, ...sections].join("\n");
}

mkdirSync(folder, { recursive: true });
const wanted = new Map(published.map((entry) => [`${basename(entry.dir)}.md`, reportOf(entry)]));
const found = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

for (const name of new Set([...wanted.keys(), ...found.keys()])) {
  const [before, after] = [found.get(name)?.replaceAll("\r\n", "\n"), wanted.get(name)];
  if (before === after) continue;
  if (check) {
    spawnSync("diff", ["-uN", join(folder, name), "-"], { input: after ?? "", stdio: ["pipe", 2, 2] });
    console.error(`api/${name} is out of date. Run \`npm run api\`, read the difference, and add a changeset for it.`);
    process.exitCode = 1;
  } else if (after === undefined) rmSync(join(folder, name));
  else writeFileSync(join(folder, name), after);
}
console.log(`${check ? "Checked" : "Wrote"} the API reports of ${published.length} packages.`);
