import {
  Secrets,
  sectionsFor,
  selectAgents,
  Settings,
  setUpPlugins,
  type Agent,
  type Assembly,
  type ChangeContext,
  type Env,
  type FindingDraft,
  type Policy,
  type ReviewPlugin,
} from "@opencode-reviewer/core";
import { memoryTree } from "../builders/change.ts";

export interface TestPluginOptions {
  env?: Env;
  /** The target branch's files, as the hooks see them. */
  target?: Record<string, string>;
  /** What is not given keeps its default. */
  policy?: Partial<Omit<Policy, "thresholds">> & { thresholds?: Partial<Policy["thresholds"]> };
}

export interface TestedPlugin {
  assembly: Assembly;
  /** Logged warnings, failures of optional hooks among them. */
  warnings: string[];
  secrets: Secrets;
  /** What every check reports, unmasked. Rejects if one throws. */
  runChecks(change: ChangeContext): Promise<FindingDraft[]>;
  /** The agents that would start. */
  agentsFor(change: ChangeContext): Promise<Agent[]>;
  sectionsFor(agentId: string, change: ChangeContext): Promise<string[]>;
}

/**
 * Runs plugins through the real lifecycle, with no git, OpenCode or model.
 *
 * @example
 * const plugin = await testPlugin(licences());
 * const agents = await plugin.agentsFor(aChange({ after: { "package.json": "{}" } }));
 */
export async function testPlugin(
  plugins: ReviewPlugin | readonly ReviewPlugin[],
  options: TestPluginOptions = {},
): Promise<TestedPlugin> {
  const policy = Settings.parse(options.policy ?? {});
  const secrets = new Secrets();
  const warnings: string[] = [];
  const assembly = await setUpPlugins([plugins].flat(), {
    env: options.env ?? {},
    secrets,
    target: memoryTree(options.target),
    policy,
    signal: new AbortController().signal,
    loggerFor: () => ({ info: () => {}, warn: (message) => void warnings.push(message) }),
  });
  return {
    assembly,
    warnings,
    secrets,
    runChecks: async (change) => (await Promise.all(assembly.checks.map(async (check) => check.run(change)))).flat(),
    agentsFor: (change) => selectAgents(assembly.agents, change, policy.agents),
    sectionsFor: (agentId, change) => sectionsFor(agentId, assembly.sections, change),
  };
}
