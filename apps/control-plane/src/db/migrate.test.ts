import { describe, expect, it } from "vitest";
import { openSqlite } from "../node/sqlite.ts";
import { currentRouting, saveRouting } from "../routing/store.ts";
import { migrate, MIGRATIONS } from "./migrate.ts";

describe("migrating", () => {
  it("keeps what is stored, however often and however many instances do it at once", async () => {
    const db = openSqlite(":memory:");
    await Promise.all([migrate(db), migrate(db)]);
    await saveRouting({ db, now: () => 1 }, { routing: { providers: { house: { enabled: false } } }, author: "admin" });
    await migrate(db);
    expect((await currentRouting(db)).version).toBe(1);
    expect(await db.query.selectFrom("migrations").select("number").execute()).toHaveLength(MIGRATIONS.length);
  });

  it("refuses a database from a newer release", async () => {
    const db = openSqlite(":memory:");
    await migrate(db);
    await db.query.insertInto("migrations").values({ number: 99, applied_at: 0 }).execute();
    await expect(migrate(db)).rejects.toThrow("newer release");
  });
});
