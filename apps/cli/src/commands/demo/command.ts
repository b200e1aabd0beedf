import type { Command } from "commander";
import type { RunAction } from "../context.ts";
import * as flag from "../flags.ts";
import type { DemoFlags } from "./action.ts";

export function addDemoCommand(program: Command, run: RunAction): void {
  program
    .command("demo")
    .description("review a small sample repository; needs no key")
    .addOption(flag.configOption())
    .addOption(flag.formatOption(flag.REPORT_FORMATS))
    .addOption(flag.outputDirOption())
    .action((flags: DemoFlags) => run(async () => (await import("./action.ts")).demo, flags));
}
