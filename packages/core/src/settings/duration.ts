import { z } from "zod";

const UNIT_MS: Record<string, number> = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000 };
const DURATION = /^\s*(?:\d+(?:\.\d+)?\s*(?:ms|[smh])\s*)+$/;
const EXPECTED = "expected a duration with a unit, such as 90s, 5m or 1h30m";
// Longer delays overflow timers, which then fire at once.
const LONGEST_MS = 7 * 24 * 3_600_000;

/** Reads `90s`, `5m` or `1h30m` as milliseconds. A bare number is refused, because its unit would be a guess. */
export const Duration = z
  .string({ error: EXPECTED })
  .regex(DURATION, EXPECTED)
  .transform((text) =>
    [...text.matchAll(/([\d.]+)\s*(ms|[smh])/g)].reduce(
      (sum, [, amount, unit = ""]) => sum + Math.round(Number(amount) * (UNIT_MS[unit] ?? 0)),
      0,
    ),
  )
  .pipe(z.number().positive("expected a duration above zero").max(LONGEST_MS, "expected at most 168h"));
