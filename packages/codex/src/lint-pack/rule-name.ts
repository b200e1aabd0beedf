const PLUGINS = new Set(
  "eslint import jest jsdoc jsx-a11y nextjs node oxc promise react react-perf typescript unicorn vitest vue".split(" "),
);

const ESLINT_PREFIXES = new Map([
  ["@typescript-eslint", "typescript"],
  ["typescript-eslint", "typescript"],
  ["@next/next", "nextjs"],
  ["import-x", "import"],
  ["n", "node"],
  ["react-hooks", "react"],
]);

/** One spelling for each rule, so that two statements that name it meet. Undefined for a plugin that oxlint lacks. */
export function oxlintRule(written: string): { plugin: string; name: string } | undefined {
  const slash = written.lastIndexOf("/");
  const prefix = slash === -1 ? "eslint" : written.slice(0, slash).replaceAll("_", "-");
  const plugin = ESLINT_PREFIXES.get(prefix) ?? prefix;
  return PLUGINS.has(plugin) ? { plugin, name: `${plugin}/${written.slice(slash + 1)}` } : undefined;
}
