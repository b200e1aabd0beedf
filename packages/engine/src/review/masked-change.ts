import type { ChangeContext, Secrets, Tree, TriagedFile } from "@opencode-reviewer/core";

/** The change as models see it: secrets masked line by line, so that line numbers hold and quotes still anchor. */
export function maskChange(change: ChangeContext, secrets: Secrets): ChangeContext {
  const maskTree = (tree: Tree): Tree => ({
    list: () => tree.list(),
    async read(path) {
      const text = await tree.read(path);
      if (text === undefined || secrets.redact(text) === text) return text;
      return secrets.redactData(text.split("\n")).join("\n");
    },
  });
  const allFiles = change.allFiles.map((file): TriagedFile => ({
    ...file,
    hunks: file.hunks.map((hunk) => ({
      ...hunk,
      lines: hunk.lines.map((line) => {
        const text = secrets.redact(line.text);
        return text === line.text ? line : { ...line, text };
      }),
    })),
  }));
  return {
    ...change,
    allFiles,
    files: allFiles.filter(({ triage }) => triage.status === "review"),
    base: maskTree(change.base),
    head: maskTree(change.head),
  };
}
