// Installs, builds, and packs every published package into a folder. Install all the tarballs with one npm command.
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pnpm, root, run, workspacePackages } from "./workspace.js";

const [folder, ...extra] = process.argv.slice(2);
if (!folder || extra.length > 0) {
  console.error("Usage: npm run pack -- DIR");
  process.exit(2);
}
// npm runs scripts from the project's root, but the path starts where it was typed.
const destination = resolve(process.env.INIT_CWD ?? ".", folder);
mkdirSync(destination, { recursive: true });

run(process.execPath, [join(root, "scripts/ensure-installed.js")]);
run(process.execPath, [join(root, "scripts/build.js"), "--types"]);
const published = workspacePackages().filter(({ manifest }) => !manifest.private);
const filters = published.flatMap(({ manifest }) => ["--filter", manifest.name]);
pnpm([...filters, "pack", "--pack-destination", destination], { stdio: ["ignore", "ignore", 2] });
console.log(`Packed ${published.length} packages into ${destination}.`);
