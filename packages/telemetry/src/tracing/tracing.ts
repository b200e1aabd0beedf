import type { ReviewPlugin } from "@opencode-reviewer/core";
import { destinationOf } from "./destination.ts";
import type { TracingSettings } from "./settings.ts";

/** Exports each review as an OpenTelemetry trace: review, agents, model calls. */
export function tracing(settings: TracingSettings): ReviewPlugin {
  let exporter: typeof import("./exporter.ts") | undefined;
  return {
    name: "tracing",
    env: settings.headersEnv ? [settings.headersEnv] : [],
    // Loaded here, so that only a traced review pays for the SDK, and none fails for it.
    async bootstrap() {
      exporter = await import("./exporter.ts");
    },
    configure(context) {
      const destination = destinationOf(settings, context);
      if (!exporter || !destination) return;
      const prompts = settings.prompts ?? false;
      const { spans, flush } = exporter.startExport(destination, { prompts, log: context.log });
      if (prompts) context.onTurn((turn) => spans.addTurn(turn));
      context.onEvent((event) => {
        spans.take(event);
        return event.type === "review.finished" ? flush() : undefined;
      });
    },
  };
}
