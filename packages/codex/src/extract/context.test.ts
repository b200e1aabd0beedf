import { expect, test } from "vitest";
import type { StandardsIndex } from "../standards-index.ts";
import { indexOf } from "./rfc.fixture.ts";

const TABLE = "| Parameter | Use |\n|-|-|\n| top | size |\n| skip | offset |";
const last = (body: string, previous?: StandardsIndex) => indexOf(body, previous).rfcs[0]?.statements.at(-1);

test.each([
  [`${TABLE}\n\nServers MUST NOT rename these parameters.`, "Parameter; top; skip"],
  [`${TABLE}\n\nServers MUST keep the order of the table above.`, "Parameter; top; skip"],
  [`Servers MUST accept the following:\n\n**Paging**\n\n${TABLE}`, "Parameter | Use; top | size; skip | offset"],
  ["Names MUST match:\n\n`[a-z]+`", "`[a-z]+`"],
  ["Queues MAY have a limit.\n\nWorkers MUST obey this limit.", "Queues may have a limit."],
  ["Each job has a key.\n\nIt MUST be unique.", "Each job has a key."],
  ["- If it is full, wait. Log that.\n- Otherwise, workers MUST start.", "If it is full, wait."],
  ["A key is made of segments. Segments MUST NOT be empty.", "A key is made of segments."],
  ["## ttl\n\n- Constraints:\n  - MUST be positive", 'section "ttl"'],
  ["## Cancel\n\nUpon success, the server MUST return 204.", 'section "Cancel"'],
  ["## Queues\n\n### Retries\n\n**DO** wait a second.", 'section "Retries"'],
  ["## Queues\n\n### Retries\n\n**DO** wait before a retry.", undefined],
  ["Send the `Age` header.\n\n**DO** keep the header short.", "Send the `Age` header."],
  ["Only yes is true. Words not listed here MUST be false.", "Only yes is true."],
  ["Errors link to a page.\n\nThe linked page MUST be public.", "Errors link to a page."],
  ["Queues have a limit.\n\n## Next\n\nWorkers MUST obey this limit.", undefined],
  ["Queues have a limit.\n\nWorkers MUST set a limit and obey this limit.", undefined],
  ["Jobs MUST have keys. Keys MUST be unique.", undefined],
  ["- MUST end\n- MUST log", undefined],
])("%j has the context %j", (body, context) => {
  expect(last(body)?.text.match(/^(.+?)(?: \[Context: (.*)\])?$/)?.[2]).toBe(context);
});

test("context is no part of a slug, with or without the previous index", () => {
  const [before, after] = ["Cancel", "Stop a job that is still waiting in its queue"].map(
    (heading) => `## ${heading}\n\nThis operation MUST log.`,
  ) as [string, string];
  expect(last(after)?.text).not.toBe(last(before)?.text);
  expect(last(after)?.slug).toBe(last(before)?.slug);
  expect(last(after, indexOf(before))?.slug).toBe(last(before)?.slug);
});
