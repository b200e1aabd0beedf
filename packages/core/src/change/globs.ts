import picomatch from "picomatch/posix.js";

/**
 * Matches repository paths the way people write patterns: dot files count, a pattern with no slash matches at any
 * depth, a folder covers what is in it, and `!pattern` makes an exception.
 */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const included = compile(globs.filter((glob) => !glob.startsWith("!")));
  const excepted = compile(globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1)));
  return (path) => included(path) && !excepted(path);
}

function compile(globs: string[]): (path: string) => boolean {
  const patterns = globs.flatMap((glob) => {
    const bare = glob.replace(/\/+$/, "");
    const rooted = bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
    return bare === "" ? [] : [rooted, `${rooted}/**`];
  });
  return patterns.length === 0 ? () => false : picomatch(patterns, { dot: true });
}
