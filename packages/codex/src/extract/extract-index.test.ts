import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseIndex, type StandardsIndex } from "../standards-index.ts";
import { checkCollection, extractIndex } from "./extract-index.ts";
import { aFile, HEAD, indexOf } from "./rfc.fixture.ts";

const RETRY = "Workers MUST retry failed jobs with backoff.";
const LOG = "Workers MUST log the job key.";
const slugsOf = (index: StandardsIndex) => index.rfcs.flatMap(({ statements }) => statements.map(({ slug }) => slug));

test("slugs are readable, unique, and independent of order and sections", () => {
  const slugs = slugsOf(indexOf(`## A\n${RETRY}\n\n${LOG}`));
  expect(slugs).toEqual(["rfc7-workers-retry-failed-jobs-backoff", "rfc7-workers-log-job-key"]);
  expect(slugsOf(indexOf(`## B\n${LOG}\n\n${RETRY}`))).toEqual(slugs.toReversed());
  expect(new Set(slugsOf(indexOf(`${LOG}\n\n`.repeat(3)))).size).toBe(3);
});

test("rewording keeps a slug, and an explicit id wins", () => {
  const before = indexOf(RETRY);
  const reworded = "A failed job SHOULD be retried by its worker, using exponential backoff.";
  expect(slugsOf(indexOf(reworded, before))).toEqual(slugsOf(before));
  expect(slugsOf(indexOf(`${RETRY} {#retry}`, before))).toEqual(["retry"]);
});

test("a removed statement's slug is retired, and neither a stranger nor its own return takes it", () => {
  const lead = "Every background worker in production MUST:\n\n- ";
  const first = indexOf(`${lead}log its key`);
  const second = indexOf(`${lead}encrypt payloads`, first);
  expect(second.retiredSlugs).toEqual(slugsOf(first));
  const third = indexOf(`${lead}log its key`, second);
  expect(new Set([first, second, third].flatMap(slugsOf)).size).toBe(3);
  const reuse = aFile(`${HEAD}${LOG} {#${slugsOf(first).join("")}}`);
  expect(checkCollection([reuse], { previous: third })).toMatchObject([{ level: "error", line: 8 }]);
});

test("how a file was saved does not show in the index", () => {
  const clean = `${HEAD}${RETRY}\n`;
  const typed = `\uFEFF${clean.replace("status: enforced", "Status: Enforced").replace("rfc", "RFC")}`;
  const windows = typed.replaceAll("\n", "\r\n");
  for (const file of [aFile(windows), { path: "queues.md", bytes: Buffer.from(windows, "utf16le") }]) {
    expect(extractIndex([file])).toEqual(extractIndex([aFile(clean)]));
  }
});

test("foreign files are drafts with a warning and numbers of their own", () => {
  const { index, problems } = extractIndex([
    aFile(`---\nid: 7\nstate: approved\n---\n${LOG}`, "a.md"),
    aFile(LOG, "b.md"),
    aFile(HEAD + LOG),
  ]);
  expect(index.rfcs.map(({ status }) => status)).toEqual(["enforced", "draft", "draft"]);
  expect(new Set(index.rfcs.map(({ rfc }) => rfc)).size).toBe(3);
  expect(problems.map(({ file, level }) => `${file} ${level}`)).toEqual(["a.md warning", "b.md warning"]);
});

test("a review refuses a status that extraction takes as a draft", () => {
  const files = [aFile(HEAD.replace("enforced", "enforcd") + LOG)];
  expect(extractIndex(files).problems).toMatchObject([{ level: "warning", line: 6 }]);
  expect(extractIndex(files, { strict: true }).problems).toMatchObject([{ level: "error", line: 6 }]);
});

test.each([
  ["", "empty"],
  ["PK\u0003\u0004\0\0\0", "binary"],
  ["a".repeat(1024 * 1024 + 1), "larger"],
  ["---\nrfc: 7\n", "never closed"],
  [HEAD.replace("owner", "paths: *.ts\nowner") + LOG, "Quote"],
  [HEAD.replace("owner", "stages: [build]\nowner") + LOG, "stage"],
])("bad file %# is refused", (text, word) => {
  expect(checkCollection([aFile(text)])).toMatchObject([{ level: "error", message: expect.stringContaining(word) }]);
});

test("an index stored in version 1 still opens, and hands on its slugs", () => {
  const json = readFileSync(new URL("index-v1.fixture.json", import.meta.url), "utf8");
  const stored = parseIndex(json, "stored");
  expect(stored).toEqual(JSON.parse(json));
  const index = indexOf(RETRY, stored);
  expect(slugsOf(index)).toEqual(["retry-with-backoff"]);
  expect(index.retiredSlugs).toEqual(["poll-hourly"]);
});
