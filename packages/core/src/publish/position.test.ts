import { expect, it } from "vitest";
import { aChangedFile } from "../../../testkit/src/index.ts";
import { positionOf } from "./position.ts";

const lines = Array.from({ length: 30 }, (_, index) => `line ${index + 1}\n`);
const edited = lines.toSpliced(19, 1).toSpliced(2, 0, "inserted\n");
const files = [
  aChangedFile({ path: "b.ts", oldPath: "a.ts", status: "renamed", before: lines.join(""), after: edited.join("") }),
  aChangedFile({ path: "new.ts", after: "first\n" }),
];
const renamed = { path: "b.ts", oldPath: "a.ts" };

it.each([
  { name: "an added line", finding: { file: "b.ts", line: 3 }, position: { ...renamed, newLine: 3 } },
  {
    name: "an unchanged line in a hunk",
    finding: { file: "b.ts", line: 5 },
    position: { ...renamed, oldLine: 4, newLine: 5 },
  },
  {
    name: "a line between hunks",
    finding: { file: "b.ts", line: 12 },
    position: { ...renamed, oldLine: 11, newLine: 12 },
  },
  {
    name: "a line after the hunks",
    finding: { file: "b.ts", line: 29 },
    position: { ...renamed, oldLine: 29, newLine: 29 },
  },
  { name: "a removed line", finding: { file: "b.ts", line: 20, side: "old" }, position: { ...renamed, oldLine: 20 } },
  {
    name: "line 1 of a new file",
    finding: { file: "new.ts", line: 1 },
    position: { path: "new.ts", oldPath: "new.ts", newLine: 1 },
  },
  { name: "a file outside the change", finding: { file: "c.ts", line: 1 }, position: undefined },
  { name: "a whole file", finding: { file: "b.ts" }, position: undefined },
])("places $name", ({ finding, position }) => {
  expect(positionOf(finding, files)).toStrictEqual(position);
});
