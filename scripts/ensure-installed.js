// Installs dependencies with the pinned pnpm, unless this lock file is already installed.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { digest, hasStamp, pnpm, root } from "./workspace.js";

const stampFile = join(root, "node_modules", ".installed-lockfile");
const stamp = digest([join(root, "pnpm-lock.yaml")]);

if (!hasStamp(stampFile, stamp)) {
  console.error("Installing dependencies…");
  pnpm(["install", "--frozen-lockfile", "--loglevel=error", "--config.confirm-modules-purge=false"]);
  writeFileSync(stampFile, stamp);
}
