import { messageOf, type ConfigureContext, type ReviewPlugin } from "@opencode-reviewer/core";
import { CODEX, lifecyclePolicy, OUTAGE_POLICY } from "./review/policy.ts";
import { addReviewers } from "./review/reviewers.ts";
import type { CodexSettings, StandardsSettings } from "./settings.ts";
import { GIT_ENV } from "./sources/git.ts";
import { loadStandards, type SourceContext } from "./sources/load-standards.ts";
import type { StandardsIndex } from "./standards-index.ts";
import { WAIVERS_FILE, type Waiver } from "./waivers/waiver.ts";

/** Holds changes to the organisation's standards. With none configured, it adds nothing. */
export function codex({ standards }: CodexSettings, options: Pick<SourceContext, "locate"> = {}): ReviewPlugin {
  return {
    name: CODEX,
    env: [...(standards?.git ? GIT_ENV : []), ...(standards?.tokenEnv ? [standards.tokenEnv] : [])],
    // Not in bootstrap, which is for inputs that a review can do without.
    async configure(context) {
      if (!standards) return;
      let index: StandardsIndex;
      try {
        index = await loadStandards(standards, { ...context, ...options });
      } catch (error) {
        context.signal.throwIfAborted();
        context.markIncomplete(messageOf(error));
        context.addFindingPolicy(OUTAGE_POLICY);
        return;
      }
      await addReviewers(context, index);
      const waivers = await readWaivers(context, index);
      context.addFindingPolicy(lifecyclePolicy({ index, waivers, now: new Date(), linkBase: linkBaseOf(standards) }));
    },
  };
}

function linkBaseOf({ siteUrl, url }: StandardsSettings): string | undefined {
  return siteUrl ? siteUrl.replace(/\/*$/, "/") : url;
}

async function readWaivers({ target, log }: ConfigureContext, index: StandardsIndex): Promise<Waiver[]> {
  const text = await target.read(WAIVERS_FILE);
  if (text === undefined) return [];
  const { parseWaivers } = await import("./waivers/waivers.ts");
  const { waivers, problems } = parseWaivers(text, WAIVERS_FILE);
  for (const { file, line, message } of problems)
    log.warn(`${file}:${line}: ${message} Nothing is waived until the file is mended.`);
  const slugs = new Set(index.rfcs.flatMap(({ statements }) => statements.map(({ slug }) => slug)));
  for (const { slug, line } of waivers) {
    if (!slugs.has(slug)) log.warn(`${WAIVERS_FILE}:${line}: No standard has the slug "${slug}".`);
  }
  return waivers;
}
