import { expect, it } from "vitest";
import { globMatcher } from "./globs.ts";

it.each([
  [["*.snap"], "a/b/.c.snap", true],
  [["dist/"], "web/dist/a.js", true],
  [["/dist"], "dist/a.js", true],
  [["/dist"], "web/dist/a.js", false],
  [["./src/*.ts"], "src/a.ts", true],
  [["src/*.ts"], "src/a/b.ts", false],
  [["docs", "!docs/api"], "docs/api/a.md", false],
  [["docs", "!docs/api"], "docs/a.md", true],
  [[], "a", false],
  [["/"], "a", false],
])("%j on %s gives %s", (globs, path, expected) => {
  expect(globMatcher(globs)(path)).toBe(expected);
});
