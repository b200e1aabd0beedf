/** The length to cut the longest texts to, so that all fit in `total` and short ones stay whole. */
export function fairShare(lengths: readonly number[], total: number): number {
  let room = total;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(room / (lengths.length - index));
    if (length > share) return share;
    room -= length;
  }
  return total;
}
