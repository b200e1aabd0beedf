import type { Routing } from "@opencode-reviewer/core";

/** Sentences that say what an edit did. */
export function describeChanges(before: Routing, after: Routing): string[] {
  const namesIn = (key: keyof Routing): string[] => Object.keys({ ...before[key], ...after[key] }).sort();
  const isOn = (routing: Routing, provider: string): boolean => routing.providers?.[provider]?.enabled !== false;
  const chainChanges = (key: "models" | "agents", noun: string): string[] =>
    namesIn(key).flatMap((name) => {
      const [old, current] = [before, after].map((routing) =>
        new Map(Object.entries(routing[key] ?? {})).get(name)?.join(", "),
      );
      if (old === current) return [];
      return current
        ? `Routed the ${noun} ${name} to ${current}.`
        : `Returned the ${noun} ${name} to its configured models.`;
    });
  return [
    ...namesIn("providers")
      .filter((name) => isOn(before, name) !== isOn(after, name))
      .map((name) => `Switched ${name} ${isOn(after, name) ? "on" : "off"}.`),
    ...chainChanges("models", "tier"),
    ...chainChanges("agents", "agent"),
  ];
}
