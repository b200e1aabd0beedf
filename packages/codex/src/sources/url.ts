import { messageOf } from "@opencode-reviewer/core";
import { parseIndex, type StandardsIndex } from "../standards-index.ts";

export async function fetchIndex(url: string, token: string | undefined, signal: AbortSignal): Promise<StandardsIndex> {
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(url.endsWith("/") ? `${url}index.json` : url, { headers, signal }).catch(
    (error: Error) => {
      // fetch says only "fetch failed"; the reason is in the cause.
      throw new Error(`The request failed: ${messageOf(error.cause ?? error)}.`, { cause: error });
    },
  );
  if (response.ok) return parseIndex(await response.text(), "The answer");
  await response.body?.cancel();
  throw new Error(`The server answered ${response.status}.`);
}
