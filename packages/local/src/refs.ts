import { ReviewError } from "@opencode-reviewer/core";
import type { Checkout } from "./checkout.ts";

interface NamedCommit {
  ref: string;
  commit: string;
}

export async function resolveHead(checkout: Checkout): Promise<string> {
  const commit = await findCommit(checkout, "HEAD");
  if (commit === undefined) throw noCommits("The current branch");
  return commit;
}

export async function resolveCommit(checkout: Checkout, ref: string, flag: "--base" | "--head"): Promise<string> {
  if (ref.startsWith("-")) {
    throw new ReviewError("INVALID_REF", `${flag} ${JSON.stringify(ref)} is not a ref: a ref cannot start with "-".`, {
      hint: `Give ${flag} a branch, a tag or a commit id.`,
    });
  }
  const commit = await findCommit(checkout, ref);
  if (commit !== undefined) return commit;
  if (!(await checkout.ask("rev-list", "--all", "--max-count=1"))) throw noCommits("The repository");
  throw new ReviewError("UNKNOWN_REF", `${flag} ${JSON.stringify(ref)} is not a branch, tag or commit here.`, {
    hint: await hintForUnknown(checkout, ref, flag),
  });
}

export async function findMergeBase(checkout: Checkout, target: NamedCommit, head: NamedCommit): Promise<string> {
  const base = await checkout.ask("merge-base", target.commit, head.commit);
  if (base !== undefined) return base;
  throw new ReviewError("NO_MERGE_BASE", `${target.ref} and ${head.ref} have no merge base: no commit is in both.`, {
    hint: (await isShallow(checkout))
      ? "This clone is shallow. Run `git fetch --unshallow` and try again."
      : "Give --base the branch that this work started from.",
  });
}

async function findCommit(checkout: Checkout, ref: string): Promise<string | undefined> {
  const answer = await checkout.ask("rev-parse", "--verify", "--quiet", `${ref}^{commit}`);
  // Git also answers `^main`, with a negated id.
  return answer !== undefined && /^[0-9a-f]+$/.test(answer) ? answer : undefined;
}

async function hintForUnknown(checkout: Checkout, ref: string, flag: string): Promise<string> {
  if (ref.includes("..")) return "Give the two ends of a range apart: --base A --head B.";
  const remoteRef = `${checkout.remote}/${ref}`;
  if (checkout.remote && (await findCommit(checkout, `refs/remotes/${remoteRef}`))) return `Try ${flag} ${remoteRef}.`;
  if (await isShallow(checkout)) return "This clone is shallow. Check the spelling, or run `git fetch --unshallow`.";
  return "Check the spelling with `git branch --all`, or run `git fetch` first.";
}

async function isShallow(checkout: Checkout): Promise<boolean> {
  return (await checkout.ask("rev-parse", "--is-shallow-repository")) === "true";
}

function noCommits(what: string): ReviewError {
  return new ReviewError("NO_COMMITS", `${what} has no commits, so there is nothing to compare with.`, {
    hint: "Make a first commit, then review the changes that follow it.",
  });
}
