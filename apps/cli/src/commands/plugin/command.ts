import type { Command } from "commander";
import type { RunAction } from "../context.ts";

export function addPluginCommand(program: Command, run: RunAction): void {
  program
    .command("plugin")
    .description("start a plugin of your own")
    .command("new")
    .description("write a typed plugin with a passing test")
    .argument("<name>", "its package name, such as house-rules or @acme/house-rules")
    .option("--dir <dir>", "a new or empty folder to write it in (default: the name, without a scope)")
    .action((name: string, flags: { dir?: string }) =>
      run(async () => (await import("./new-plugin.ts")).newPlugin, { ...flags, name }),
    );
}
