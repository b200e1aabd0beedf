export { main } from "./main.ts";
export { runCli } from "./run-cli.ts";
export type { CliOptions, Output } from "./commands/context.ts";
