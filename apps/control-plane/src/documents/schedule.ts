import type { StandardsIndex } from "@opencode-reviewer/codex/documents";
import type { SelectQueryBuilder } from "kysely";
import type { Tables } from "../db/database.ts";
import type { Services } from "../services.ts";
import { findVersions } from "./find-versions.ts";
import { claim, MOST_ATTEMPTS, release, update, type Version } from "./lease.ts";
import { ensureNote } from "./note.ts";
import { reviewVersion } from "./review-version.ts";
import { routedChain } from "./routed-call.ts";
import { reasonOf, type Run } from "./run.ts";
import { readDocumentSettings } from "./settings.ts";
import { loadStandards } from "./standards.ts";

/** No step starts later than this, so that a run ends within the 15 minutes of a Workers cron trigger. */
const LAST_START_MS = 9 * 60_000;
const MOST_NOTES = 50;
const ABANDONED = "The run that held this review stopped before it finished.";

/** Finds new versions, reviews as many as the budget allows, and leaves their notes. Safe to run twice at once. */
export async function reviewNewDocuments(services: Services): Promise<void> {
  const documents = readDocumentSettings(services);
  if (!documents) return;
  const run = { ...services, documents };
  const lastStart = run.now() + LAST_START_MS;
  for (const source of documents.sources) {
    await findVersions(run, source).catch((error: unknown) => {
      run.log(`Document reviews: cannot list ${source.path}/ in ${source.project}. ${reasonOf(run, error)}`);
    });
  }
  await recoverAbandoned(run);

  // The newest first, so that today's document does not wait behind an archive.
  const waiting = await free(run)
    .where("status", "=", "pending")
    .where("project", "in", [...new Set(documents.sources.map(({ project }) => project))])
    .orderBy("found_at", "desc")
    .orderBy("path", "desc")
    .limit(documents.budget.documents)
    .execute();
  await reviewAll(run, waiting, lastStart);
  for (const version of await unannounced(run).limit(MOST_NOTES).execute()) {
    if (run.now() <= lastStart) await ensureNote(run, version);
  }
}

/** Reviews a version again, and resolves when that is over. The outcome, good or bad, is stored with the version. */
export async function rerunDocument(services: Services, id: string): Promise<"ran" | "unknown" | "busy" | "off"> {
  const stored = services.db.query.selectFrom("document_reviews").selectAll().where("id", "=", id);
  const seen = await stored.executeTakeFirst();
  if (!seen) return "unknown";
  const documents = readDocumentSettings(services);
  if (!documents) return "off";
  const run = { ...services, documents };
  const note = seen.note === "posted" ? {} : ({ note: "pending", note_attempts: 0 } as const);
  const held = await claim(run, seen, { status: "pending", attempts: 0, ...note });
  if (!held) return "busy";
  await release(run, held, {});
  await reviewAll(run, [held], Infinity);
  for (const version of await unannounced(run).where("id", "=", id).execute()) await ensureNote(run, version);
  return "ran";
}

async function reviewAll(run: Run, versions: Version[], lastStart: number): Promise<void> {
  const { usd, usdPerDocument } = run.documents.budget;
  let standards: Promise<StandardsIndex | undefined> | undefined;
  let spent = 0;
  for (const seen of versions) {
    if (spent + usdPerDocument > usd || run.now() > lastStart) return;
    let index: StandardsIndex | undefined;
    try {
      index = await (standards ??= loadStandards(run.documents));
      await routedChain(run, seen.kind);
    } catch (error) {
      // Not the document's fault, and nothing was spent, so it keeps its tries.
      const reason = reasonOf(run, error);
      run.log(`Document reviews: ${JSON.stringify(seen.path)} in ${seen.project} waits. ${reason}`);
      await update(run, seen, { error: reason });
      continue;
    }
    const version = await claim(run, seen, { status: "running", attempts: seen.attempts + 1 });
    if (version) spent += await reviewVersion(run, version, index);
  }
}

/** A try that died counts, so that a document which ends its run is not paid for without end. */
async function recoverAbandoned(run: Run): Promise<void> {
  for (const version of await free(run).where("status", "=", "running").execute()) {
    const status = version.attempts >= MOST_ATTEMPTS ? "failed" : "pending";
    const held = await claim(run, version, { status, error: ABANDONED });
    if (held) await release(run, held, {});
  }
}

type Versions = SelectQueryBuilder<Tables, "document_reviews", Version>;

function free(run: Run): Versions {
  return run.db.query.selectFrom("document_reviews").selectAll().where("lease_until", "<=", run.now());
}

function unannounced(run: Run): Versions {
  return free(run).where("status", "=", "done").where("note", "=", "pending");
}
