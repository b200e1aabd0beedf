import { aChange } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import { patchesFor } from "./coordinator-patches.ts";
import { linesOf } from "./simulation.fixture.ts";

const large = linesOf("n", 1_000);
const { files } = aChange({
  before: { "large.ts": large },
  after: { "large.ts": large.replaceAll("00 =", "00 = 1 +"), "other.ts": linesOf("other", 100) },
});

it.each([
  { room: 10_000, hunks: { "large.ts": 9, "other.ts": 1 } },
  { room: 1_000, hunks: { "large.ts": 9 } },
  { room: 200, hunks: { "large.ts": 1 } },
  { room: 10, hunks: {} },
])("gives the coordinator $hunks in $room tokens", ({ room, hunks }) => {
  const parts = patchesFor([{ file: "large.ts", line: 501 }], files, room);
  expect(Object.fromEntries(parts.map((part) => [part.file.path, part.hunks.length]))).toEqual(hunks);
});
