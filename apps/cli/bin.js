#!/usr/bin/env node
// Runs on whatever Node is installed, so it uses nothing recent before the version check.
import module from "node:module";

function isSupported(version) {
  const [major, minor] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 19);
}

async function findPackagedNode() {
  const path = await import("node:path");
  const require = module.createRequire(import.meta.url);
  try {
    const { version, bin } = require("node/package.json");
    return isSupported(version) ? path.join(path.dirname(require.resolve("node/package.json")), bin.node) : undefined;
  } catch {
    // The package is optional; the caller says how to add it.
    return undefined;
  }
}

function refuse(problem) {
  console.error(`error: ${problem}`);
  console.error("Upgrade Node, or run `npm install node@24` in the project where opencode-reviewer is installed.");
  process.exit(2);
}

async function rerunWith(node) {
  const { spawn } = await import("node:child_process");
  const { constants } = await import("node:os");
  // The channel closes when this process dies, even by SIGKILL, and the child stops when it does.
  const child = spawn(node, process.argv.slice(1), { stdio: ["inherit", "inherit", "inherit", "ipc"] });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) => refuse(`Cannot start ${node}: ${error.message}`));
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
}

async function start() {
  if (isSupported(process.versions.node)) {
    module.enableCompileCache();
    const { main } = await import("./dist/index.js");
    return main();
  }
  const node = await findPackagedNode();
  if (!node) refuse(`opencode-reviewer needs Node 22.19 or later, and this is Node ${process.versions.node}.`);
  return rerunWith(node);
}

start().catch((error) => {
  console.error(`error: opencode-reviewer cannot load: ${error.message}`);
  console.error("Install it again. In a clone, `npm start -- --help` installs and builds it.");
  process.exit(2);
});
