// Makes `npm install git+…` work. npm knows nothing of pnpm's workspace, so this builds the command with its
// libraries into dist/app, which is all that npm then packs.
import { existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { pnpm, readJson, root, run } from "./workspace.js";

const app = join(root, "dist/app");

// npm prepares a git dependency in a clone of this name, twice. A developer's own install must be left alone.
const isNpmClone = basename(root).startsWith("git-clone") && process.env.npm_config_user_agent?.startsWith("npm/");

if (isNpmClone && !process.env.REVIEWER_PREPARING && !existsSync(app)) {
  // The children would otherwise inherit the outer install's --global, --omit=dev or NODE_ENV=production.
  Object.assign(process.env, { REVIEWER_PREPARING: "1", CI: "true", NODE_ENV: "", npm_config_global: "false" });
  delete process.env.npm_config_omit;

  // npm's copy may hold the Node that runs this, so the children find theirs on PATH.
  rmSync(join(root, "node_modules"), { recursive: true, force: true });
  run("node", ["scripts/ensure-installed.js"]);
  run("node", ["scripts/build.js"]);
  // npm packs neither symbolic nor hard links.
  const asPlainFiles = ["--config.node-linker=hoisted", "--config.package-import-method=copy"];
  pnpm(["--filter", "@opencode-reviewer/cli", "deploy", "--prod", "--no-optional", ...asPlainFiles, app]);

  // These have a binary for each platform. As the root's dependencies, npm installs the right one.
  for (const name of Object.keys(readJson(join(root, "package.json")).dependencies)) {
    rmSync(join(app, "node_modules", name), { recursive: true, force: true });
  }
}
