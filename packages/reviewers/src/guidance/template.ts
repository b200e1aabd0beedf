import { decodeText, messageOf } from "@opencode-reviewer/core";
import { guidanceExcerpt } from "./excerpt.ts";

const MOST_CHARACTERS = 12_000;
const MOST_BYTES = 1_000_000;

/** Fetches the organisation's guidance. A failure names only the host, because the address may hold a token. */
export async function fetchTemplateSection(address: string, signal: AbortSignal): Promise<string> {
  const url = new URL(address);
  try {
    const excerpt = guidanceExcerpt("organisation", await download(url, signal), MOST_CHARACTERS);
    return excerpt && `## The organisation's guidance\n\nThe project's own guidance wins over it.\n\n${excerpt}`;
  } catch (cause) {
    const reason = messageOf(cause instanceof Error ? (cause.cause ?? cause) : cause);
    throw new Error(
      `the template at ${url.host} was not loaded (${reason}), so agents review without it. Check that agentsTemplateUrl is the address of the raw file.`,
      { cause },
    );
  }
}

async function download(url: URL, signal: AbortSignal): Promise<string> {
  // fetch refuses an address with credentials, and prints it in the error.
  const login = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  const headers = url.username || url.password ? { authorization: `Basic ${login}` } : undefined;
  const response = await fetch(url.origin + url.pathname + url.search, { headers, signal });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`HTTP ${response.status}`);
  }

  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) throw new Error("it is larger than 1 MB");
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (/^\s*<(?:!doctype html|html)/i.test(text)) throw new Error("it is a web page");
  return text;
}
