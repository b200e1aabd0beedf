import { isAbsolute } from "node:path";
import { fileURLToPath } from "node:url";
import type { ReviewPlugin } from "@opencode-reviewer/core";
import { z } from "zod";
import { readCatalog } from "./catalog.ts";

const Options = z.strictObject({
  // A relative path would start in the checkout, which the change's author writes.
  file: z.string().refine(isAbsolute, "Expected an absolute path"),
  agents: z.array(z.string()).default(["generalist", "code-quality", "coordinator"]),
});
const SERVER = fileURLToPath(new URL("server.ts", import.meta.url));

export default function serviceCatalog(options: z.input<typeof Options>): ReviewPlugin {
  const parsed = Options.safeParse(options);
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const { file, agents } = parsed.data;
  return {
    name: "service-catalog",
    async configure(context) {
      // Read here too, so that a bad file stops the review with its reason.
      await readCatalog(file);
      context.addMcpServer({ id: "catalog", command: ["node", SERVER, file] });
      for (const agent of agents) context.allowTools(agent, ["catalog_lookup"]);
      context.addPromptSection({
        id: "service-catalog",
        agents,
        text: "You also have the tool `catalog_lookup`. When the change alters what a service returns or accepts, call it with the file's path to learn what other services rely on.",
      });
    },
  };
}
