import { findModel, splitModelRef, type ModelRef, type ModelTier, type Provider } from "./provider.ts";

/** Changes to the configured routing. Every key is optional. */
export interface Routing {
  providers?: Record<string, { enabled?: boolean }>;
  agents?: Record<string, ModelRef[]>;
  models?: Partial<Record<ModelTier, ModelRef[]>>;
}

/** Asked before every model request, so it should answer from memory. */
export type RoutingSource = () => Routing | undefined | Promise<Routing | undefined>;

/**
 * The models that an agent may use now, best first. `layers` runs from the configured routing to the most recent
 * override. A later chain wins, unless it names no model that is configured here.
 */
export function resolveChain(
  agent: { id: string; model: ModelTier },
  layers: readonly Routing[],
  providers: readonly Provider[],
): ModelRef[] {
  const newestFirst = layers.toReversed();
  const isEnabled = (ref: ModelRef): boolean =>
    newestFirst
      .map((layer) => layer.providers?.[splitModelRef(ref).provider]?.enabled)
      .find((enabled) => enabled !== undefined) ?? true;
  const chain = newestFirst
    .flatMap((layer) => [layer.agents?.[agent.id], layer.models?.[agent.model]])
    .map((refs) => (Array.isArray(refs) ? refs.filter((ref) => findModel(providers, ref)) : []))
    .find((refs) => refs.length > 0);
  return [...new Set(chain)].filter(isEnabled);
}
