import { formatDuration, isReviewError, messageOf, plural } from "@opencode-reviewer/core";
import { NO_MODEL_HINT } from "@opencode-reviewer/gateway";
import { createModelCall } from "@opencode-reviewer/gateway/model-call";
import { diskReader } from "../../config/file-reader.ts";
import type { LoadedConfig } from "../../config/load-config.ts";
import { loadLocalConfig, type LocalConfigFlags } from "../../config/local-config.ts";
import { loadPlugins } from "../../plugins/load-plugins.ts";
import { findModels, modelsInUse } from "../../plugins/models.ts";
import type { CommandContext } from "../context.ts";
import { checkControlPlane } from "./check-control-plane.ts";

export interface Diagnosis {
  name: string;
  ok: boolean;
  detail: string;
  hint?: string;
}

const MODEL_TIMEOUT_MS = 60_000;
// The least that OpenAI's Responses API accepts.
const PROBE_OUTPUT_TOKENS = 16;

/** Tests the configuration, its plugins, its models and its control plane. */
export async function checkSetup(flags: LocalConfigFlags, context: CommandContext): Promise<Diagnosis[]> {
  let loaded: LoadedConfig;
  try {
    loaded = await loadLocalConfig(flags, context);
  } catch (error) {
    return [failure("config", error)];
  }
  const { controlPlane } = loaded.config;
  const detail = loaded.files.map(({ name }) => name).join(", ") || "no file; the defaults apply";
  return [
    { name: "config", ok: true, detail, hint: loaded.warnings.join("\n") || undefined },
    ...(await checkPlugins(loaded, context).catch((error: unknown) => [failure("plugins", error)])),
    ...(await checkModels(loaded, context).catch((error: unknown) => [failure("models", error)])),
    ...(controlPlane ? [await checkControlPlane(controlPlane.url, context)] : []),
  ];
}

async function checkPlugins(loaded: LoadedConfig, context: CommandContext): Promise<Diagnosis[]> {
  const count = loaded.config.plugins.length;
  if (count === 0) return [];
  await loadPlugins(loaded, diskReader, context);
  return [{ name: "plugins", ok: true, detail: `${plural(count, "plugin")} loaded` }];
}

async function checkModels({ config }: LoadedConfig, context: CommandContext): Promise<Diagnosis[]> {
  const models = await findModels(config, context);
  const refs = modelsInUse(models);
  if (refs.length === 0) return [{ name: "models", ok: false, detail: "No model is configured.", hint: NO_MODEL_HINT }];
  const call = createModelCall(models);
  const timeoutMs = Math.min(MODEL_TIMEOUT_MS, config.timeouts.inactivity);
  const probe = async (model: string): Promise<Diagnosis> => {
    const startedAt = Date.now();
    const deadline = AbortSignal.timeout(timeoutMs);
    try {
      await call({
        agent: "doctor",
        model,
        messages: [{ role: "user", text: "Reply with OK." }],
        maxOutputTokens: PROBE_OUTPUT_TOKENS,
        signal: AbortSignal.any([context.signal, deadline]),
      });
      return { name: model, ok: true, detail: `answered in ${formatDuration(Date.now() - startedAt)}` };
    } catch (error) {
      if (!deadline.aborted) return failure(model, error);
      const detail = `No answer in ${formatDuration(timeoutMs)}.`;
      return { name: model, ok: false, detail, hint: "Check the provider's address, and that the model is loaded." };
    }
  };
  return Promise.all(refs.map(probe));
}

function failure(name: string, error: unknown): Diagnosis {
  return { name, ok: false, detail: messageOf(error), hint: isReviewError(error) ? error.hint : undefined };
}
