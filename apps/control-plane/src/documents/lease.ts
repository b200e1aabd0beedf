import type { Selectable, Updateable } from "kysely";
import type { Services } from "../services.ts";
import { STEP_MS } from "./run.ts";
import type { DocumentTables } from "./tables.ts";

export const MOST_ATTEMPTS = 3;
/** Outlasts the step that it covers, so that only a dead run loses a lease. */
export const LEASE_MS: number = 3 * STEP_MS;

export type Version = Selectable<DocumentTables["document_reviews"]>;
export type Changes = Updateable<DocumentTables["document_reviews"]>;

/** Takes a row that nobody holds and that is still as it was read. Of two runs that try, one gets it. */
export async function claim(services: Services, seen: Version, changes: Changes): Promise<Version | undefined> {
  const { query } = services.db;
  const now = services.now();
  const lease = crypto.randomUUID();
  await query
    .updateTable("document_reviews")
    .set({ ...changes, lease, lease_until: now + LEASE_MS })
    .where("id", "=", seen.id)
    .where("lease", "is", seen.lease)
    .where("lease_until", "<=", now)
    .execute();
  return query
    .selectFrom("document_reviews")
    .selectAll()
    .where("id", "=", seen.id)
    .where("lease", "=", lease)
    .executeTakeFirst();
}

/** Writes nothing if another run has taken the row since. */
export async function update({ db }: Services, held: Version, changes: Changes): Promise<void> {
  await db.query
    .updateTable("document_reviews")
    .set(changes)
    .where("id", "=", held.id)
    .where("lease", "is", held.lease)
    .execute();
}

/** The lease's id stays, so that a claim based on an earlier reading fails. */
export function release(services: Services, held: Version, changes: Changes): Promise<void> {
  return update(services, held, { ...changes, lease_until: 0 });
}
