import { basename } from "node:path";
import type { Subject } from "@opencode-reviewer/core";
import type { Checkout } from "./checkout.ts";

const MAX_MESSAGES = 100;

/** Stands in for a merge request's title and description, from the branch's name and the newest commit messages. */
export async function describeChange(
  checkout: Checkout,
  { base, head, branch }: Pick<Subject, "base" | "head"> & { branch: string | undefined },
): Promise<Pick<Subject, "title" | "description">> {
  // Unlike `git log`, `rev-list` ignores the settings that add text or run a program to check signatures.
  const options = ["--no-merges", "--reverse", `--max-count=${MAX_MESSAGES}`, "--encoding=UTF-8", "--format=%B%x00"];
  const output = (await checkout.ask("rev-list", ...options, `${base}..${head.commit}`, "--")) ?? "";
  const messages = output
    .split("\0")
    .map((entry) => entry.replace(/^\s*commit [0-9a-f]+/, "").trim())
    .filter((message) => message !== "");

  const name = branch?.startsWith("refs/") ? branch.replace(/^refs\/[^/]+\//, "") : undefined;
  const subject = messages.at(-1)?.split(/\r?\n/, 1)[0];
  const fallback = { commit: "Changes", staged: "Staged changes", "working-tree": "Uncommitted changes" }[head.kind];
  const title = messages.length > 1 ? (name ?? subject) : subject;
  return { title: title ?? (name ? `${fallback} on ${name}` : fallback), description: messages.join("\n\n") };
}

/** The remote's path, such as `group/app`; for a repository with no hosted remote, its folder's name. */
export async function nameProject(checkout: Checkout): Promise<string> {
  const url = checkout.remote && (await checkout.ask("config", `remote.${checkout.remote}.url`));
  const path = hostedPath(url ?? "")?.replace(/^\/+|(\.git)?\/*$/g, "");
  return path || basename(checkout.root);
}

function hostedPath(url: string): string | undefined {
  // Everything up to the last `@` may be a credential, even one with an unescaped slash.
  const address = url.replace(/^([a-z+]+:\/\/)?.*@/i, "$1");
  if (address.includes("://")) return /^(?!file:)[^/]+\/\/[^/?#]+([^?#]*)/.exec(address)?.[1];
  return /^[^/\\:]{2,}:(.*)/.exec(address)?.[1];
}
