import { globMatcher } from "@opencode-reviewer/core";

export const WAIVERS_FILE = ".opencode-reviewer-waivers.yml";

export interface Waiver {
  slug: string;
  paths: string[];
  reason: string;
  /** The last day on which it holds, in UTC, as YYYY-MM-DD. */
  expires: string;
  line: number;
}

/** Of the waivers that cover all of the paths, the one that lasts longest. It may have expired. */
export function findWaiver(waivers: readonly Waiver[], slug: string, paths: readonly string[]): Waiver | undefined {
  return waivers
    .filter((waiver) => waiver.slug === slug && paths.every((path) => globMatcher(waiver.paths)(path)))
    .toSorted((a, b) => b.expires.localeCompare(a.expires))[0];
}

export function hasExpired({ expires }: Waiver, now: Date): boolean {
  return expires < now.toISOString().slice(0, 10);
}
