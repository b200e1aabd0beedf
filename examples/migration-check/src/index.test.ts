import { aChange, testPlugin } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import migrationCheck from "./index.ts";

const FIRST = "db/migrations/001.sql";
const check = async (trees) => (await testPlugin(migrationCheck())).runChecks(aChange(trees));

it("warns of a destructive statement on its line, and not in comments or strings", async () => {
  const sql =
    "-- don't drop table a\r\nSELECT 'truncate';\r\n/* DROP\r\nTABLE b */\r\nalter table c drop\r\n column d;";
  expect(await check({ after: { [FIRST]: sql } })).toMatchObject([
    { severity: "warning", file: FIRST, line: 5, title: "DROP COLUMN destroys data" },
  ]);
});

it.each([
  { status: "modified", after: { [FIRST]: "CREATE TABLE b ();" } },
  { status: "deleted", after: {} },
])("blocks when a merged migration is $status", async ({ status, after }) => {
  expect(await check({ before: { [FIRST]: "CREATE TABLE a ();" }, after })).toMatchObject([
    { severity: "critical", title: `A merged migration is ${status}` },
  ]);
});

it("leaves rollbacks and other SQL alone", async () => {
  const after = { "db/migrations/001.down.sql": "DROP TABLE a;", "scripts/reset.sql": "DROP TABLE a;" };
  expect(await check({ after })).toEqual([]);
});
