export { tracker } from "./tracker/tracker.ts";
export { tracingShape } from "./tracing/settings.ts";
export { tracing } from "./tracing/tracing.ts";
