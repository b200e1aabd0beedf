import { expect, it } from "vitest";
import { parseHunks } from "./patch.ts";

it("numbers both sides, and reads content that looks like a diff as content", () => {
  const patch = "--- a/x\n+++ b/x\n@@ -4,3 +4,3 @@ heading\n @@ -1 +1 @@\n--- a/y\r\n+++ b/y\r\n\n-- \n2.39\n";
  expect(parseHunks(patch)).toEqual([
    {
      oldStart: 4,
      oldLines: 3,
      newStart: 4,
      newLines: 3,
      lines: [
        { kind: "context", text: "@@ -1 +1 @@", oldLine: 4, newLine: 4 },
        { kind: "removed", text: "-- a/y\r", oldLine: 5 },
        { kind: "added", text: "++ b/y\r", newLine: 5 },
        { kind: "context", text: "", oldLine: 6, newLine: 6 },
      ],
    },
  ]);
});

it("takes a missing count as one, and marks the side with no final line feed", () => {
  expect(parseHunks("@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+a\n")[0]?.lines).toEqual([
    { kind: "removed", text: "a", oldLine: 1, noNewline: true },
    { kind: "added", text: "a", newLine: 1 },
  ]);
});

it.each(["", "Binary files a/x and b/x differ\n", "old mode 100644\nnew mode 100755\n"])(
  "finds no hunk in %j",
  (patch) => {
    expect(parseHunks(patch)).toEqual([]);
  },
);
