import { aFinding } from "../../../testkit/src/index.ts";
import { expect, it } from "vitest";
import { assignIds, findingKey } from "./identity.ts";

const finding = aFinding({ quote: "a(b);" });

it("keeps the key through rewording and re-indentation", () => {
  expect(findingKey({ ...finding, title: "Other", quote: "\t a(b);\r\n" })).toBe(findingKey(finding));
});

it.each([{ file: "b.ts" }, { rule: "r" }, { quote: "a(c);" }, { quote: undefined }])(
  "changes the key with %j",
  (change) => {
    expect(findingKey({ ...finding, ...change })).not.toBe(findingKey(finding));
  },
);

it("gives unique ids that do not depend on the order", () => {
  const findings = [finding, { ...finding, line: 40 }];
  const ids = assignIds(findings).map(({ id }) => id);
  expect(ids.join(" ")).toMatch(/^([\da-f]{8}) (?!\1)[\da-f]{8}$/);
  expect(assignIds(findings.toReversed()).map(({ id }) => id)).toEqual(ids.toReversed());
  expect(ids).not.toContain(assignIds([finding], ids)[0]!.id);
});
