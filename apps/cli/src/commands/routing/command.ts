import type { Command } from "commander";
import type { RunAction } from "../context.ts";
import * as flag from "../flags.ts";
import type { RoutingFlags, RoutingRequest } from "./action.ts";

const SUBCOMMANDS: [usage: string, description: string][] = [
  ["show", "print the routing as JSON"],
  ["off <provider>", "switch a provider off, in running reviews too"],
  ["on <provider>", "switch a provider on again"],
  ["tier <tier> [models...]", "set a tier's chain of provider/model; with none, return it to the configured models"],
  ["agent <agent> [models...]", "the same for one agent"],
  ["history", "list who changed what"],
  ["rollback <version>", "make an earlier version the current one"],
];

export function addRoutingCommand(program: Command, run: RunAction): void {
  const routing = program.command("routing").description("read or change the control plane's model routing");
  for (const [usage, description] of SUBCOMMANDS) {
    const command = routing
      .command(usage)
      .description(description)
      .option("--url <url>", "the control plane (default: controlPlane.url, else http://127.0.0.1:8787)")
      .addOption(flag.configOption())
      .action(() => {
        const request: RoutingRequest = { ...command.opts<RoutingFlags>(), verb: command.name(), args: command.args };
        return run(async () => (await import("./action.ts")).routing, request);
      });
    if (!usage.includes("<")) continue;
    command.option("--author <name>", "your name in the history (default: $USER)");
    if (!usage.startsWith("rollback")) command.option("--note <text>", "the reason, for the history");
  }
}
