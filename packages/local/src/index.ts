export { local, type LocalOptions } from "./local.ts";
// OpenCode takes a folder's plugin from the "./server" export, and a file's from its default export.
export { default } from "./editor/plugin.ts";
