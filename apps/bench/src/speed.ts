import { timeBareOpenCode } from "./bare-opencode.ts";
import { repositoryOf, SHAPES } from "./changes.ts";
import { medians, seconds, type Row } from "./measure.ts";
import { firstRequestMs, review } from "./review-run.ts";

const ROUNDS = 11;

/** Wall time and memory of whole reviews. */
export async function* speed(): AsyncIterable<Row> {
  const [small, large] = [repositoryOf(SHAPES.trivial), repositoryOf(SHAPES.full)];
  const time = await medians(ROUNDS, {
    bare: timeBareOpenCode,
    trivial: async () => (await review(small)).wallMs,
    full: async () => (await review(large)).wallMs,
    failback: async () => (await review(large, { primaryDown: true })).wallMs,
  });
  for (const [tier, limit] of [
    ["trivial", 1.3],
    ["full", 2],
  ] as const) {
    const ratio = time[tier] / time.bare;
    const result = `${seconds(time[tier])} against ${seconds(time.bare)}: ${ratio.toFixed(2)}×`;
    yield {
      measure: `Instant model, ${tier} tier, against a bare OpenCode server`,
      result,
      target: `≤ ${limit}×`,
      met: ratio <= limit,
    };
  }
  const delay = time.failback - time.full;
  yield {
    measure: "Primary model answers 503, full tier: later by",
    result: seconds(delay),
    target: "≤ 3 s",
    met: delay <= 3_000,
  };

  const slow = await review(large, { latency: { firstTokenMs: 1_000, totalMs: 10_000 } });
  const afterStart = slow.wallMs - firstRequestMs(slow);
  const result = `${seconds(firstRequestMs(slow))} + ${seconds(afterStart)}`;
  yield { measure: "10 s a request, full tier", result, target: "≤ start-up + 23 s", met: afterStart <= 23_000 };

  const { peakMb } = await medians(3, { peakMb: async () => (await review(large, { sampleMemory: true })).peakMb });
  yield {
    measure: "Peak memory of all processes, full tier",
    result: `${Math.round(peakMb)} MB`,
    target: "≤ 600 MB",
    met: peakMb <= 600,
  };
  small.remove();
  large.remove();
}
