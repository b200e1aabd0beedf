import type { Command } from "commander";
import type { RunAction } from "../context.ts";
import * as flag from "../flags.ts";
import type { CheckFlags } from "./check.ts";
import type { GenerateFlags } from "./generate.ts";

export function addAgentsMdCommand(program: Command, run: RunAction): void {
  const agentsMd = program.command("agents-md").description("check or draft the instructions for coding agents");
  agentsMd
    .command("check")
    .description("find excess length, filler, tools with no command, and scripts or paths that are gone")
    .argument("[file]", "a file or a folder (default: every AGENTS.md of the repository)")
    .addOption(flag.cwdOption())
    .addOption(flag.formatOption(["text", "json"]))
    .addHelpText("after", "\nExit codes:\n  0  no problems\n  1  problems\n  2  bad input")
    .action((file: string | undefined, flags: CheckFlags) =>
      run(async () => (await import("./check.ts")).check, { ...flags, file }),
    );
  agentsMd
    .command("generate")
    .description("draft an AGENTS.md from the repository's commands, layout, catalog entry and standards")
    .addOption(flag.cwdOption())
    .addOption(flag.configOption())
    .option("--force", "replace an existing AGENTS.md")
    .option("--stdout", "print the draft and write nothing")
    .option("--no-model", "do not have a model refine the draft")
    .action((flags: GenerateFlags) => run(async () => (await import("./generate.ts")).generate, flags));
}
