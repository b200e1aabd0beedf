import { describe, expect, it } from "vitest";
import { findBreakGlass } from "./break-glass.ts";
import { readHistory } from "./history.ts";
import { Discussion, people } from "./merge-request.fixture.ts";
import { breakGlassReason, isDismissal } from "./phrases.ts";

describe("a dismissal", () => {
  it.each([
    "won't fix",
    "Won’t fix: legacy",
    "WONTFIX",
    "Intended, we won't fix.",
    "@bot acknowledged",
    "0a1b2c3d won't fix",
  ])("is %j", (body) => expect(isDismissal(body)).toBe(true));
  it.each([
    "This won't fix the crash",
    "> won't fix\n\nWhy?",
    "Say `won't fix` to close",
    "```\nwon't fix\n```",
    "Acknowledged?",
    "not acknowledged",
  ])("is not %j", (body) => expect(isDismissal(body)).toBe(false));
});

describe("break glass", () => {
  it.each([
    ["Break Glass: checkout is down", "checkout is down"],
    ["**break glass**", ""],
    ["> break glass", undefined],
    ["`break glass`", undefined],
    ["    break glass", undefined],
    ["should we break glass?", undefined],
    ["break glasses", undefined],
  ])("in %j has the reason %j", (body, reason) => expect(breakGlassReason(body)).toBe(reason));

  it.each([
    { by: "developer", refusal: undefined },
    { by: "author", refusal: "other than the author" },
    { by: "author", refusal: undefined, mergeRequests: { authorMayBreakGlass: true } },
    { by: "guest", refusal: "Developer role" },
    { by: "otherBot", refusal: "not a bot" },
    { by: "developer", refusal: "pushed after", versionAt: 5 },
  ])("by the $by is refused for: $refusal", ({ by, refusal, mergeRequests, versionAt = 0 }) => {
    const discussion = new Discussion({}, { mergeRequests });
    discussion.say(people[by], "break glass: outage");
    const result = findBreakGlass(readHistory({ ...discussion.view, versionAt }), discussion.settings.mergeRequests);
    const refused = { refusals: [expect.stringContaining(refusal ?? "")] };
    expect(result).toEqual(refusal ? refused : { override: { by, reason: "outage" }, refusals: [] });
  });
});
