import { describe, expect, it } from "vitest";
import { bootstrap, ratio, signTest, wilson, type Share } from "./statistics.ts";

describe("statistics", () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [0, 20, 0, 0.1611],
    [10, 10, 0.7225, 1],
  ])("gives %i of %i its Wilson interval", (count, of, low, high) => {
    expect(wilson([count, of])).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  it("estimates nothing from nothing", () => {
    expect([wilson([0, 0]), bootstrap([], ratio)]).toEqual([null, null]);
  });

  it("bootstraps a mean to about two standard errors, the same each time", () => {
    const flips = Array.from({ length: 100 }, (_, index): Share => [index % 2, 1]);
    const estimate = bootstrap(flips, ratio);
    expect(estimate).toEqual({ value: 0.5, low: expect.closeTo(0.4, 1.5), high: expect.closeTo(0.6, 1.5) });
    expect(bootstrap(flips, ratio)).toEqual(estimate);
  });

  it("tests signs exactly", () => {
    expect([signTest(0, 0), signTest(3, 3)]).toEqual([1, 1]);
    expect(signTest(6, 0)).toBeCloseTo(2 / 64, 10);
    expect(signTest(1, 9)).toBeCloseTo(22 / 1024, 10);
  });
});
