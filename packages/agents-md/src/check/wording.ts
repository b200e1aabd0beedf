import { hasCodeOrLink, type Mention } from "./document.ts";
import type { Observation } from "./problem.ts";

const QUALITY = "(?:clean|good|readable|maintainable|high[- ]quality|quality|efficient|robust|elegant|well[- ]\\w+)";
const FILLER = new RegExp(
  `\\b(?:${[
    `(?:write|produce) (?:${QUALITY},? (?:and )?)+(?:code|tests)`,
    `(?:keep|ensure|make sure) (?:that )?(?:the |your )?code (?:is )?${QUALITY}(?:,? (?:and )?${QUALITY})*`,
    "(?:follow|use|apply|adhere to) (?:all |the )?(?:(?:industry|coding|standard|general|established) )*best practices",
    "follow (?:the )?(?:solid|dry|kiss|clean code) principles",
    "use (?:meaningful|descriptive|good|clear) (?:variable |function |and )*names",
    "(?:ensure|maintain) (?:high |good )?(?:code quality|quality)",
    "handle errors (?:properly|appropriately|gracefully)",
    "test (?:your (?:code|changes) )?thoroughly",
    "(?:add|write) comments (?:where|when|as) (?:necessary|needed|appropriate)",
    "be (?:helpful|careful|thorough)|do your best|think step by step|(?:avoid|do not introduce|don't introduce) bugs",
    "you are an? (?:helpful|expert|senior|world-class)[\\w -]{0,40}(?:assistant|engineer|developer|programmer)",
  ].join("|")})(?= ?(?:$|[.,;!]|and\\b|at all times|always|wherever possible|that is\\b))`,
  "i",
);

const RUNNER = String.raw`\b(?:npm|pnpm|yarn|bun|npx|make|just|task|nx|turbo|cargo|go|uv|poetry|hatch|pdm|deno|gradlew?|mvnw?|rake|mise|bazel|dotnet)\b`;
const TOOLS = [
  { names: /\b(?:vitest|jest|mocha|pytest|rspec|phpunit|junit|playwright|cypress)\b/gi, task: "test|e2e|spec" },
  {
    names: /\b(?:eslint|oxlint|biome|ruff|flake8|pylint|clippy|golangci-lint|rubocop|stylelint)\b/gi,
    task: "lint|fix",
  },
  { names: /\b(?:prettier|oxfmt|gofmt|rustfmt|isort)\b/gi, task: "format|fmt|lint|fix" },
  { names: /\b(?:mypy|pyright)\b/gi, task: "type|lint" },
  { names: /\b(?:webpack|vite|esbuild|rollup|gradle|maven|bazel|cmake)\b/gi, task: "build|dev|start|install|package" },
  { names: /\b(?:docker[ -]compose|terraform)\b/gi, task: "up|dev|deploy|plan|docker" },
  { names: /(?<=\brun )pre-commit\b/gi, task: "lint" },
];

/** Advice that would fit any repository. A phrase that goes on to say something particular is left alone. */
export function filler(mentions: Mention[]): Observation[] {
  return mentions.flatMap(({ kind, text, line }) => {
    const match = kind === "prose" && !hasCodeOrLink(text) && !/["“]|:\s*\S.{40}/.test(text) && FILLER.exec(text);
    if (!match) return [];
    const message = `"${match[0]}" would fit any repository. Say what to do in this one, or remove it.`;
    return [{ rule: "filler", line, subject: match[0].toLowerCase(), message }];
  });
}

/** Tools that the text tells an agent to use, while neither it nor the `inherited` text says how. */
export function toolsWithoutCommand(mentions: Mention[], inherited: Mention[]): Observation[] {
  const all = [...mentions, ...inherited];
  const code = all.filter(({ kind }) => kind === "span" || kind === "shell").map(({ text }) => text.toLowerCase());
  const prose = all.filter(({ kind }) => kind === "prose").map(({ text }) => text);
  const found = new Map<string, Observation>();
  for (const { names, task } of TOOLS) {
    const tasks = `(?:${task}|check|verify|validate|\\bci\\b|pre-commit)`;
    const inCode = new RegExp(`(?:${RUNNER} |\\./|^(?:ba)?sh |^scripts/).*${tasks}|^(?:tox|nox|pre-commit)\\b`);
    const inProse = new RegExp(`${RUNNER} (?:run )?${tasks}`);
    if (code.some((text) => inCode.test(text)) || prose.some((text) => inProse.test(text))) continue;
    for (const { kind, text, line } of mentions) {
      if (
        kind !== "prose" ||
        !/\b(?:us(?:e[sd]?|ing)|runs?|with|via)\b|(?:test|lint|format|build|tool)\w*:/i.test(text)
      )
        continue;
      if (/\b(?:not|no|never|don['’]t|avoid|instead of|from|automatically|built on)\b/i.test(text)) continue;
      for (const [name] of text.matchAll(names)) {
        const subject = name.toLowerCase();
        const isRun = new RegExp(`(?:^|[\\s/])${subject.replace(/[ -]/, "[ -]").replace("maven", "mvn")}w?(?:\\s|$)`);
        if (found.has(subject) || code.some((command) => isRun.test(command))) continue;
        const message = `${name} is named, but no command runs it. Add the exact command.`;
        found.set(subject, { rule: "tool-without-command", line, subject, message });
      }
    }
  }
  return [...found.values()];
}
