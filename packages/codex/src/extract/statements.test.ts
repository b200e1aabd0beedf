import { expect, test } from "vitest";
import { indexOf } from "./rfc.fixture.ts";

const statementsOf = (body: string) => indexOf(body).rfcs.flatMap(({ statements }) => statements);
const read = (body: string) => statementsOf(body).map(({ level, text }) => `${level} ${text}`);

test.each([
  ["Jobs SHALL NOT\nblock.", "MUST Jobs SHALL NOT block."],
  ["A deadline is REQUIRED.", "MUST A deadline is REQUIRED."],
  ["Polling is NOT RECOMMENDED.", "SHOULD Polling is NOT RECOMMENDED."],
  ["Jobs **must\nnot** block.", "MUST Jobs MUST NOT block."],
  ["> Jobs `SHOULD` end.", "SHOULD Jobs SHOULD end."],
  [":no_entry: **DO NOT** drop jobs.", "MUST DO NOT drop jobs."],
  ["Jobs SHOULD end and MUST log.", "MUST Jobs SHOULD end and MUST log."],
  ["Search terms MUST be escaped.", "MUST Search terms MUST be escaped."],
  ["任务不得阻塞。任务可以重试。", "MUST 任务不得阻塞。"],
  ["任务不应阻塞。", "SHOULD 任务不应阻塞。"],
  ["【强制】任务要有超时。", "MUST 【强制】任务要有超时。"],
  ["Jobs MUST name a unit, e.g. Seconds in `a. B`. Fine.", "MUST Jobs MUST name a unit, e.g. Seconds in `a. B`."],
  ['Jobs MUST say "Full. Try later." on refusal.', 'MUST Jobs MUST say "Full. Try later." on refusal.'],
  ["Each job has a key. It MUST be unique.", "MUST Each job has a key. It MUST be unique."],
  ["If it is full, wait. The job MUST NOT fail.", "MUST If it is full, wait. The job MUST NOT fail."],
  ["Keys MUST look like this\n```\na/b\n```", "MUST Keys MUST look like this `a/b`"],
  ["Jobs MUST:\n\n-\u00A0end", "MUST Jobs MUST: end"],
  ["<details>\nJobs MUST end.\n</details>", "MUST Jobs MUST end."],
  ["Jobs MUST use one of:\n\n- JSON\n- CBOR", "MUST Jobs MUST use one of: JSON; CBOR"],
  [
    "Jobs MUST have one of the following top-level members, by name:\n- a\n- b",
    "MUST Jobs MUST have one of the following top-level members, by name: a; b",
  ],
  ["- For batch jobs\n  - retries SHOULD wait", "SHOULD For batch jobs: retries SHOULD wait"],
  ["| Field | Rule |\n|-|-|\n| `id` | MUST be unique |", "MUST Field: `id`; Rule: MUST be unique"],
  ["| Field | Use | Note |\n|-|-|-|\n| ttl | REQUIRED | seconds |", "MUST Field: ttl; Use: REQUIRED (Note: seconds)"],
])("%j is one statement", (body, expected) => {
  expect(read(body)).toEqual([expected]);
});

test.each([
  "Jobs must end, and should log. They MAY retry.",
  "## Jobs MUST end",
  "```\nJobs MUST end.\n```",
  "<!-- Jobs MUST end. -->",
  "Set `MUST_RETRY` or MUST_WAIT.",
  "A key is NOT REQUIRED.",
  "Example: a space SHOULD become `%20`.",
  'We chose "SHOULD" because a MUST would break callers.',
  "Here MUST, SHOULD and MAY are to be interpreted as RFC 2119 says.",
  "服务不应用缓存，响应该请求。",
])("%j is no statement", (body) => {
  expect(read(body)).toEqual([]);
});

test("a lead-in reaches nested items, and an item's own keyword wins", () => {
  expect(read("Workers MUST:\n\n- log:\n  - the key\n  - the age\n- They MAY nap.\n- Logs SHOULD be short.")).toEqual([
    "MUST Workers MUST: log: the key",
    "MUST Workers MUST: log: the age",
    "SHOULD Workers MUST: Logs SHOULD be short.",
  ]);
});

test("a statement has its section, line, link, id and lint rule", () => {
  const body = '# Queues\n## A\n### B\n<!-- id: no-any -->\nJobs MUST be typed. <!-- oxlint: a/b {"c":1} -->';
  expect(statementsOf(body)).toEqual([
    {
      slug: "no-any",
      section: ["A", "B"],
      level: "MUST",
      text: "Jobs MUST be typed.",
      href: "queues.html#no-any",
      line: 12,
      lint: { rule: "a/b", options: { c: 1 } },
    },
  ]);
});
