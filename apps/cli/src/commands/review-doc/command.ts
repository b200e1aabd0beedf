import { Option, type Command } from "commander";
import type { RunAction } from "../context.ts";
import * as flag from "../flags.ts";
import type { ReviewDocFlags } from "./action.ts";

const EXIT_CODES = `
Exit codes:
  0  nothing blocks the document
  1  the document needs work
  2  a usage or configuration error, or a file that cannot be reviewed
  3  the review is incomplete`;

export function addReviewDocCommand(program: Command, run: RunAction): void {
  program
    .command("review-doc")
    .description("review a design document or an incident report against the standards")
    .argument("<file>", "the document, in Markdown or plain text")
    .addOption(new Option("--kind <kind>", "what the document is").choices(["spec", "incident"]).makeOptionMandatory())
    .option(
      "--domain <name>",
      "apply this domain's standards; may be repeated (default: the document's front matter)",
      (name: string, earlier: string[] | undefined) => [...(earlier ?? []), name],
    )
    .addOption(flag.configOption())
    .addOption(flag.formatOption(["text", "json", "markdown"]))
    .addHelpText("after", EXIT_CODES)
    .action((file: string, flags: Omit<ReviewDocFlags, "file">) =>
      run(async () => (await import("./action.ts")).reviewDoc, { ...flags, file }),
    );
}
