// Runs publint on every publishable package. Build with declarations first.
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pnpm, workspacePackages } from "./workspace.js";

const published = workspacePackages().filter(({ manifest }) => !manifest.private);
const folder = mkdtempSync(join(tmpdir(), "publint-"));
const filters = published.flatMap(({ manifest }) => ["--filter", manifest.name]);
pnpm([...filters, "pack", "--pack-destination", folder], { stdio: ["ignore", "ignore", 2] });

for (const { manifest } of published) {
  const file = join(folder, `${manifest.name.slice(1).replace("/", "-")}-${manifest.version}.tgz`);
  const tarball = new Uint8Array(readFileSync(file)).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, strict: true, level: "warning" });
  for (const message of messages) console.error(`${manifest.name}: ${formatMessage(message, pkg)}`);
  if (messages.length > 0) process.exitCode = 1;
}
rmSync(folder, { recursive: true });
console.log(`publint checked ${published.length} packages.`);
