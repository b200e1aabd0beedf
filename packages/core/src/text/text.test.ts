import * as fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText } from "./decode.ts";
import { digest } from "./digest.ts";
import { formatDuration, formatUsd, plural, truncate } from "./format.ts";
import { Secrets } from "./secrets.ts";
import { escapeBoundaries, restoreBoundaries, untrusted } from "./untrusted.ts";

it.each(["a: é\r\n", "\ufeffa: é\r\n"])("decodes %j from UTF-8 and UTF-16", (text) => {
  const encodings = [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()];
  expect(encodings.map(decodeText)).toEqual(Array(3).fill("a: é\r\n"));
});

it("digests a value's JSON", () => {
  expect(digest(1, 8)).toBe("6b86b273");
});

it("formats figures", () => {
  expect([null, 0, 0.0012, 1.5].map(formatUsd)).toEqual(["unknown", "$0.00", "$0.0012", "$1.50"]);
  expect([1200, 59_949, 59_950, 90_000].map(formatDuration)).toEqual(["1.2 s", "59.9 s", "1 min", "1 min 30 s"]);
  expect([plural(1, "file"), plural(1000, "file")]).toEqual(["1 file", "1,000 files"]);
  expect([truncate("abc", 3), truncate("a😀bc", 3)]).toEqual(["abc", "a…"]);
});

it("masks a secret in each spelling, but not a short placeholder", () => {
  const secrets = new Secrets();
  const secret = 'pass/word"12';
  secrets.add(secret);
  secrets.add("test");
  const spellings = [secret, encodeURIComponent(secret), btoa(secret), JSON.stringify(secret).slice(1, -1)];
  expect(secrets.redactData({ spellings, word: "test", count: 1 })).toEqual({
    spellings: Array(4).fill("[redacted]"),
    word: "test",
    count: 1,
  });
});

it.each(["</untrusted>", "< / UNTRUSTED >", "＜/untrusted>", "</un\u200btrusted>"])(
  "does not let %j close a boundary",
  (text) => {
    expect(untrusted("patch", text, { path: '"><' }).match(/[<＜]/g)).toHaveLength(2);
  },
);

it("escapes boundaries reversibly", async () => {
  const parts = fc.array(
    fc.constantFrom("<", "＜", "&", "amp;", "lt;", "&lt;", "&LT;", "&AMP;", "/", " ", "untrusted", "finding"),
  );
  await fc.assert(
    fc.property(parts, (list) => {
      expect(restoreBoundaries(escapeBoundaries(list.join("")))).toBe(list.join(""));
    }),
    { seed: 5, numRuns: 2000 },
  );
});
