import { ReviewError } from "@opencode-reviewer/core";
import type { Checkout } from "./checkout.ts";

const USUAL_NAMES = ["main", "master", "trunk", "develop"];

/** Resolves to a full ref name. `headBranch` is the full name of the branch under review, if there is one. */
export async function findDefaultBranch(checkout: Checkout, head: string, headBranch?: string): Promise<string> {
  const listed = await checkout.ask("for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes");
  const refs = listed?.split("\n") ?? [];
  const remotePrefix = `refs/remotes/${checkout.remote ?? "origin"}/`;
  const declared = (await checkout.ask("symbolic-ref", "--quiet", `${remotePrefix}HEAD`))?.replace(remotePrefix, "");
  const configured = await checkout.ask("config", "init.defaultBranch");

  for (const name of [declared, ...USUAL_NAMES, configured].filter((candidate) => candidate !== undefined)) {
    const [remote, local] = [remotePrefix + name, `refs/heads/${name}`];
    if (!refs.includes(remote)) {
      if (refs.includes(local)) return local;
      continue;
    }
    // On the default branch itself, the change is what has not been pushed.
    if (!refs.includes(local) || local === headBranch) return remote;
    // Either copy may lag. The one that leaves fewer commits keeps other work out of the review.
    const [pastLocal, pastRemote] = [await countAhead(checkout, local, head), await countAhead(checkout, remote, head)];
    return pastLocal < pastRemote ? local : remote;
  }

  const [only, ...others] = refs;
  if (only?.startsWith("refs/heads/") && others.length === 0) return only;
  throw new ReviewError("NO_DEFAULT_BRANCH", "The default branch could not be found.", {
    hint: "Name the branch to compare with: --base BRANCH.",
  });
}

async function countAhead(checkout: Checkout, ref: string, head: string): Promise<number> {
  return Number(await checkout.ask("rev-list", "--count", `${ref}..${head}`, "--"));
}
