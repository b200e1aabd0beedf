import { untrusted, type ChangeContext } from "@opencode-reviewer/core";
import { findInstructions, isAgentsFile, isForeign } from "../repository/instructions.ts";

const LISTED_FILES = 40;
const TOOLING = new RegExp(
  `(?:^|/)(?:${[
    String.raw`package\.json|pnpm-workspace\.yaml|(?:deno|turbo|nx|lerna|biome|composer|[tj]sconfig[\w.-]*)\.jsonc?`,
    String.raw`go\.(?:mod|work)|(?:cargo|pyproject|\.?ruff|bunfig|rust-toolchain|\.?mise|\.?rustfmt|clippy)\.toml`,
    String.raw`setup\.(?:py|cfg)|requirements[\w.-]*\.txt|pipfile|(?:tox|pytest|mypy)\.ini|noxfile\.py|gemfile|rakefile|mix\.exs`,
    String.raw`pom\.xml|[\w.-]+\.(?:gradle(?:\.kts)?|csproj|sln|bazel|mk|gemspec)|build\.sbt|package\.swift|pubspec\.yaml|phpunit\.xml[\w.]*`,
    String.raw`(?:gnu)?makefile|\.?justfile|cmakelists\.txt|meson\.build|dockerfile(?:\.[\w-]+)?|(?:docker-)?compose[\w.-]*\.ya?ml|taskfile\.ya?ml`,
    String.raw`(?:vite|vitest|jest|webpack|rollup|rolldown|rspack|esbuild|tsup|tsdown|babel|next|nuxt|astro|svelte|playwright|cypress|karma|eslint|oxlint|prettier)(?:\.[\w-]+)?\.(?:config|conf|workspace)\.\w+`,
    String.raw`\.(?:eslint|oxlint|oxfmt|prettier|babel|mocha|nvm|yarn|npm)rc[\w.]*|\.(?:golangci|rubocop|pre-commit-config)\.\w+|\.tool-versions|\.(?:node|python)-version|\.env\.(?:example|sample|template)`,
    String.raw`\.(?:github/workflows|gitlab/ci|circleci|buildkite|ci)/.+|[\w.-]*\.gitlab-ci[\w.-]*\.ya?ml|jenkinsfile|(?:azure|bitbucket)-pipelines\.ya?ml|\.(?:travis|drone|woodpecker)\.ya?ml`,
  ].join("|")})$`,
  "i",
);

/** The full tier, or a change to a manifest or to build, test or CI configuration. */
export function couldMatter({ tier, files }: ChangeContext): boolean {
  return (
    tier === "full" ||
    files.some(({ path, oldPath }) => !isForeign(path) && (TOOLING.test(path) || TOOLING.test(oldPath)))
  );
}

/** Tells the agent which files exist, and which of them the change updates. */
export async function describeInstructions({ head, allFiles }: ChangeContext): Promise<string> {
  const changed = new Set(allFiles.map(({ path }) => path));
  const lines = [
    ...allFiles
      .filter(({ path, status }) => status === "deleted" && isAgentsFile(path))
      .map(({ path }) => `${JSON.stringify(path)}: deleted by this change`),
    ...(await findInstructions(head)).map(({ path, source }) => {
      const state = changed.has(path) || changed.has(source) ? "updated" : "not updated";
      return `${JSON.stringify(path)}${source === path ? "" : ` (its text is in ${JSON.stringify(source)})`}: ${state} by this change`;
    }),
  ];
  const more = lines.length > LISTED_FILES ? `\n\n${lines.length - LISTED_FILES} more lie in deeper folders.` : "";
  const list =
    lines.length === 0
      ? "This repository has no AGENTS.md."
      : untrusted("agents-files", lines.slice(0, LISTED_FILES).join("\n"));
  return `## The AGENTS.md files\n\n${list}${more}\n\nEnd with the \`findings\` element.`;
}
