import type { Problem } from "../extract/index.ts";
import { isBinding } from "../review/applicable.ts";
import type { Rfc, StandardsIndex, Statement } from "../standards-index.ts";
import { fileScope, type FileScope } from "./file-scope.ts";
import { oxlintRule } from "./rule-name.ts";
import { TYPE_AWARE_RULES } from "./type-aware-rules.ts";

type Level = "warn" | "error";
type Rules = Record<string, Level | [Level, ...unknown[]]>;
type Origin = Pick<Statement, "slug" | "text" | "href"> & { rfc: number; level: Level };

interface OxlintConfig {
  plugins: string[];
  categories: { correctness: "off" };
  options?: { typeAware: true };
  rules: Rules;
  overrides: (FileScope & { rules: Rules })[];
  /** oxlint refuses unknown keys everywhere but here. */
  settings: { codex: { rules: Record<string, Origin[]> } };
}

interface RuleUse {
  plugin: string;
  name: string;
  options: unknown[];
  scope: FileScope | "all";
  origin: Origin;
}

export function oxlintConfig(index: StandardsIndex): { config: OxlintConfig; problems: Problem[] } {
  const problems: Problem[] = [];
  const uses = index.rfcs
    .filter(({ status }) => status === "approved" || status === "enforced")
    .flatMap((rfc) => ruleUses(rfc, problems));

  const rules: Rules = {};
  const overrides = new Map<string, FileScope & { rules: Rules }>();
  // The last setting that matches a file wins, so errors come after warnings.
  for (const level of ["warn", "error"] as const) {
    for (const { name, options, scope } of uses.filter(({ origin }) => origin.level === level)) {
      const setting: Rules[string] = options.length > 0 ? [level, ...options] : level;
      if (scope === "all") {
        rules[name] = setting;
      } else if (level === "error" || !uses.some((use) => isErrorEverywhere(use, name))) {
        const key = JSON.stringify([level, scope]);
        overrides.set(key, { ...scope, rules: { ...overrides.get(key)?.rules, [name]: setting } });
      }
    }
  }

  const origins: Record<string, Origin[]> = {};
  for (const { name, origin } of uses) (origins[name] ??= []).push(origin);
  const config: OxlintConfig = {
    plugins: [...new Set(uses.map(({ plugin }) => plugin))].toSorted(),
    // Otherwise oxlint adds its default rules, which lead back to no statement.
    categories: { correctness: "off" },
    ...(uses.some(({ name }) => TYPE_AWARE_RULES.has(name)) && { options: { typeAware: true } }),
    rules,
    overrides: [...overrides.values()],
    settings: { codex: { rules: origins } },
  };
  return { config, problems };
}

function isErrorEverywhere(use: RuleUse, name: string): boolean {
  return use.name === name && use.scope === "all" && use.origin.level === "error";
}

function ruleUses(rfc: Rfc, problems: Problem[]): RuleUse[] {
  const scope = fileScope(rfc);
  return rfc.statements.flatMap((statement): RuleUse[] => {
    const { lint, slug, text, href, line } = statement;
    if (!lint) return [];
    const rule = oxlintRule(lint.rule);
    if (!rule || scope === "none") {
      const reason = rule
        ? "this RFC's languages and stages cover no file that oxlint reads"
        : "oxlint has no such plugin; see `oxlint --rules`";
      const message = `The rule ${lint.rule} is left out: ${reason}.`;
      problems.push({ file: rfc.path ?? `RFC ${rfc.rfc}`, ...(line && { line }), level: "warning", message });
      return [];
    }
    const origin: Origin = { slug, rfc: rfc.rfc, level: isBinding({ rfc, statement }) ? "error" : "warn", text, href };
    return [{ ...rule, options: lint.options === undefined ? [] : [lint.options].flat(), scope, origin }];
  });
}
