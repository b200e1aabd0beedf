import { sql } from "kysely";
import type { Database } from "../db/database.ts";
import { scopeOf, usageOf } from "./rows.ts";
import type { ReviewDetail, ReviewQuery, ReviewSummary } from "./stats-types.ts";
import type { ReviewRow } from "./tables.ts";

export const PAGE_SIZE = 50;

/** A start time and an id, so that a page's end stays valid when its review is pruned. */
export const CURSOR: RegExp = /^(\d{1,15})_(.+)$/s;

/** Newest first. Nothing comes before a malformed cursor. */
export async function listReviews(db: Database, query: ReviewQuery = {}): Promise<ReviewSummary[]> {
  const { project, decision, before, limit = PAGE_SIZE } = query;
  let select = db.query.selectFrom("reviews").selectAll();
  if (project !== undefined) select = select.where("project", "=", project);
  // The plus makes SQLite prefer the project's index, which is far narrower.
  if (decision) select = select.where(project === undefined ? sql`decision` : sql`+decision`, "=", decision);
  if (before) {
    const [, startedAt, id] = CURSOR.exec(before) ?? [];
    if (id === undefined) return [];
    select = select.where(sql<boolean>`(started_at, id) < (${Number(startedAt)}, ${id})`);
  }
  const rows = await select.orderBy("started_at", "desc").orderBy("id", "desc").limit(limit).execute();
  return rows.map(summaryOf);
}

export async function getReview(db: Database, id: string): Promise<ReviewDetail | undefined> {
  const review = await db.query.selectFrom("reviews").selectAll().where("id", "=", id).executeTakeFirst();
  if (!review) return undefined;
  const [agents, findings] = await Promise.all([
    db.query
      .selectFrom("review_agents")
      .selectAll()
      .where("project", "=", review.project)
      .where("day", "=", review.day)
      .where("review_id", "=", id)
      .orderBy("position")
      .execute(),
    db.query
      .selectFrom("findings")
      .select(["id", "agent", "severity", "rule", "file", "title", "status"])
      .where("scope", "=", scopeOf(review.url, id))
      .where("id", "in", sql<string>`(select value from json_each(${review.finding_ids ?? "[]"}))`)
      .execute(),
  ]);
  const order = JSON.parse(review.finding_ids ?? "[]") as string[];
  return {
    ...summaryOf(review),
    agents: agents.map((row) => ({
      agent: row.agent,
      model: row.model,
      durationMs: row.duration_ms,
      usage: usageOf(row),
    })),
    findings: findings
      .sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
      .map(({ rule, ...finding }) => (rule === null ? finding : { ...finding, rule })),
  };
}

function summaryOf(row: ReviewRow): ReviewSummary {
  const isFinished = row.decision !== null;
  return {
    id: row.id,
    cursor: `${row.started_at}_${row.id}`,
    project: row.project,
    url: row.url,
    title: row.title,
    head: row.head,
    decision: row.decision,
    tier: row.tier,
    startedAt: new Date(row.started_at).toISOString(),
    finishedAt: isFinished ? new Date(row.started_at + row.duration_ms).toISOString() : null,
    durationMs: isFinished ? row.duration_ms : null,
    incomplete: row.incomplete === 1,
    override: row.override_by === null ? null : { by: row.override_by, reason: row.override_reason ?? "" },
    findingsCount: row.open_findings,
    usage: isFinished ? usageOf(row) : null,
  };
}
