import { InvalidArgumentError, type Command } from "commander";
import type { RunAction } from "../context.ts";
import * as flag from "../flags.ts";
import type { EvalFlags } from "./action.ts";

const EXIT_CODES = `
Exit codes:
  0  every case was reviewed and scored
  2  a usage or configuration error, or a bad case
  3  a case did not run, or its review is incomplete`;

export function addEvalCommand(program: Command, run: RunAction): void {
  program
    .command("eval")
    .description("measure the reviewer on commits whose defects are known")
    .argument("<cases...>", "JSON or YAML files that list labelled commits")
    .addOption(flag.configOption())
    .option("--repos <dir>", "where repositories named owner/name are kept")
    .option("--compare <config>", "also run this configuration, and compare case by case")
    .option("--baseline", "also run one plain prompt with the diff, and compare case by case")
    .option("--judge <model>", "a provider/model that checks whether a finding means the defect")
    .option("--tolerance <lines>", "how far from a defect a finding may be", parseLines, 5)
    .option("--budget <usd>", "the most that this run may cost, the judge included", flag.parseDollars, 20)
    .option("--output-dir <dir>", "where results are stored, and resumed from", "eval-results")
    .addOption(flag.formatOption(["text", "json", "markdown"]))
    .addHelpText("after", EXIT_CODES)
    .action((cases: string[], flags: Omit<EvalFlags, "cases">) =>
      run(async () => (await import("./action.ts")).evaluate, { ...flags, cases }),
    );
}

function parseLines(text: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number of lines, such as 5.");
}
