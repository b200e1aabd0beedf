import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { z } from "zod";

export interface Store {
  /** Undefined when the result is absent or damaged. */
  read<Value>(key: string, schema: z.ZodType<Value>): Promise<Value | undefined>;
  write(key: string, value: unknown): Promise<void>;
}

/** One file a result, put in place by a rename, so that processes can share the folder and be killed at any time. */
export function openStore(dir: string): Store {
  const pathOf = (key: string): string => join(dir, `${key}.json`);
  return {
    async read(key, schema) {
      try {
        return schema.safeParse(JSON.parse(await readFile(pathOf(key), "utf8"))).data;
      } catch (error) {
        if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
        throw error;
      }
    },
    async write(key, value) {
      const path = pathOf(key);
      const draft = `${path}.${randomUUID()}.tmp`;
      await mkdir(dirname(path), { recursive: true });
      await writeFile(draft, `${JSON.stringify(value, null, 2)}\n`);
      await rename(draft, path);
    },
  };
}
