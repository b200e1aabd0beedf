import { readFile } from "node:fs/promises";
import { decodeText } from "@opencode-reviewer/core";
import { z } from "zod";

const Catalog = z.array(
  z.object({
    name: z.string(),
    owner: z.string(),
    /** Globs for the service's files. */
    paths: z.array(z.string()),
    consumers: z.array(z.object({ name: z.string(), reliesOn: z.string() })).default([]),
  }),
);

export async function readCatalog(file: string): Promise<z.infer<typeof Catalog>> {
  const { data, error } = Catalog.safeParse(JSON.parse(decodeText(await readFile(file))));
  if (error) throw new Error(`${file} is not a catalog: ${z.prettifyError(error)}`);
  return data;
}
