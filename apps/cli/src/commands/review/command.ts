import { Option, type Command } from "commander";
import type { RunAction } from "../context.ts";
import * as flag from "../flags.ts";
import type { LocalReviewFlags } from "./action.ts";

const EXIT_CODES = `
Exit codes:
  0  nothing blocks the change
  1  a finding blocks it, or the decision reached --fail-on
  2  a usage or configuration error
  3  the review is incomplete`;

export function addReviewCommand(program: Command, run: RunAction): void {
  program
    .command("review")
    .description("review the working tree, the staged files or two commits")
    .addOption(flag.cwdOption())
    .addOption(flag.baseOption())
    .option("--head <ref>", "the commit to review (default: the working tree)")
    .addOption(new Option("--staged", "review the index instead of the working tree").conflicts("head"))
    .addOption(flag.configOption())
    .option("--plan", "show the files, agents and estimated cost, and call no model")
    .addOption(flag.failOnOption())
    .addOption(flag.formatOption(flag.REPORT_FORMATS))
    .addOption(flag.outputDirOption())
    .addHelpText("after", EXIT_CODES)
    .action((flags: LocalReviewFlags) => run(async () => (await import("./action.ts")).review, flags));
}
