import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Env } from "@opencode-reviewer/core";
import { z } from "zod";

const Logins = z.record(z.string(), z.unknown());
// Subscription logins (OAuth) are left alone: refreshing one here would sign the user's own OpenCode out.
const ApiLogin = z.object({ type: z.literal("api"), key: z.string().trim().min(1) });

/** The API keys that `opencode auth login` stored, by provider id. */
export async function readStoredKeys(env: Env): Promise<Record<string, string>> {
  const home = env["HOME"] || env["USERPROFILE"];
  const dataDir = env["XDG_DATA_HOME"] || (home && join(home, ".local", "share"));
  if (!dataDir) return {};
  try {
    const text = await readFile(join(dataDir, "opencode", "auth.json"), "utf8");
    const logins = Object.entries(Logins.parse(JSON.parse(text.trim())));
    return Object.fromEntries(
      logins.flatMap(([id, login]) => {
        const { data } = ApiLogin.safeParse(login);
        return data ? [[id, data.key]] : [];
      }),
    );
  } catch {
    // The file is optional and not ours, and a parser's message could quote a key.
    return {};
  }
}
