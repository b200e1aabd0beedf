import { untrusted, type ChangeContext, type ReviewPlugin } from "@opencode-reviewer/core";
import { z } from "zod";

const Options = z.strictObject({
  allowed: z.array(z.string().min(1)).min(1).default(["MIT", "ISC", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause"]),
});
const LockFile = z.object({
  packages: z.record(z.string(), z.object({ license: z.unknown().optional(), dev: z.boolean().optional() })),
});
const MOST_LISTED = 200;

export default function licencePolicy(options: z.input<typeof Options> = {}): ReviewPlugin {
  const parsed = Options.safeParse(options);
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const { allowed } = parsed.data;
  return {
    name: "licence-policy",
    configure(context) {
      context.addAgent({
        id: "licences",
        model: "light",
        files: ["package.json", "LICENSE*", "LICENCE*", "COPYING*"],
        prompt: async (change) => `${role(allowed)}\n\n${await evidence(change, allowed)}`,
      });
    },
  };
}

function role(allowed: string[]): string {
  return `# Your role: licences

What we ship may include code under these licences only: ${allowed.join(", ")}.

Flag, as a \`warning\`, a runtime dependency or copied code that this change adds under any other licence. Quote the line that adds it, and name the licence and where you read it. An expression with OR passes when one side is allowed; with AND, when both are.

Do not flag development dependencies, what was there before the change, or a licence that you only recall from memory.

End with the \`findings\` element.`;
}

/** Agents are not sent lock files, and that is where npm records licences. */
async function evidence({ allFiles, base, head }: ChangeContext, allowed: string[]): Promise<string> {
  const lines: string[] = [];
  for (const { path, oldPath } of allFiles.filter((file) => /(^|\/)package-lock\.json$/.test(file.path))) {
    const before = licencesIn(await base.read(oldPath));
    for (const [name, licence] of licencesIn(await head.read(path))) {
      if (before.get(name) !== licence && !allowed.includes(licence)) lines.push(`${path}: ${name}: ${licence}`);
    }
  }
  if (lines.length === 0) return "";
  const shown = lines.slice(0, MOST_LISTED);
  const heading = `New runtime packages whose licence is not plainly on the list (${shown.length} of ${lines.length}):`;
  return `${heading}\n${untrusted("licences", shown.join("\n"))}`;
}

function licencesIn(lockFile: string | undefined): Map<string, string> {
  try {
    const { packages } = LockFile.parse(JSON.parse(lockFile?.trim() ?? ""));
    return new Map(
      Object.entries(packages)
        .filter(([name, { dev }]) => name.includes("node_modules/") && !dev)
        .map(([name, { license }]) => [name, typeof license === "string" ? license : "not stated"]),
    );
  } catch {
    // An absent, old or broken lock file gives no evidence, and the agent still reads the manifest.
    return new Map();
  }
}
