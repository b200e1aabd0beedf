import { repositoryOf, SHAPES } from "./changes.ts";
import { medians, seconds, type Row } from "./measure.ts";
import { firstRequestMs, review, type ReviewRun } from "./review-run.ts";

async function reviewFiles(files: number): Promise<ReviewRun> {
  const repository = repositoryOf({ files, lines: 5 });
  return review(repository, { sampleMemory: true }).finally(() => repository.remove());
}

/** Large changes, and a small change in a large repository. */
export async function* scale(): AsyncIterable<Row> {
  const [few, many] = [await reviewFiles(500), await reviewFiles(5_000)];
  const describe = ({ wallMs, peakMb, requests }: ReviewRun): string =>
    `${seconds(wallMs)}, ${Math.round(peakMb)} MB, ${requests.length} requests`;
  yield {
    measure: "500 and 5,000 changed files",
    result: `${describe(few)}; ${describe(many)}`,
    target: "at most linear",
    met: many.wallMs <= few.wallMs * 10 && many.peakMb <= few.peakMb * 10,
  };

  const [small, huge] = [repositoryOf(SHAPES.trivial), repositoryOf({ ...SHAPES.trivial, untouched: 50_000 })];
  // Packed, as a clone is.
  huge.git("gc", "--quiet");
  const first = await medians(3, {
    small: async () => firstRequestMs(await review(small)),
    huge: async () => firstRequestMs(await review(huge)),
  });
  const ratio = first.huge / first.small;
  const result = `${seconds(first.huge)} against ${seconds(first.small)}: ${ratio.toFixed(2)}×`;
  yield {
    measure: "First request for 5 lines in a 50,000-file repository, against a small one",
    result,
    target: "≤ 1.5×",
    met: ratio <= 1.5,
  };
  small.remove();
  huge.remove();
}
