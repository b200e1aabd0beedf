export * from "./change/change.ts";
export * from "./change/globs.ts";
export * from "./errors.ts";
export * from "./findings/finding.ts";
export * from "./host/host.ts";
export * from "./models/model-call.ts";
export * from "./models/provider.ts";
export * from "./models/routing.ts";
export * from "./models/usage.ts";
export * from "./plugin/contributions.ts";
export * from "./plugin/lifecycle.ts";
export * from "./plugin/plugin.ts";
export * from "./plugin/registry.ts";
export * from "./report/events.ts";
export * from "./report/report.ts";
export * from "./settings/duration.ts";
export * from "./settings/settings.ts";
export * from "./text/decode.ts";
export * from "./text/digest.ts";
export * from "./text/format.ts";
export * from "./text/secrets.ts";
export * from "./text/untrusted.ts";
export * from "./change/patch.ts";
export * from "./answers/findings-answer.ts";
export * from "./answers/judgement-answer.ts";
export { isMigrationPath, isProsePath, isSensitivePath, isTestPath } from "./change/paths.ts";
export * from "./change/risk.ts";
export * from "./change/triage.ts";
export * from "./findings/anchor.ts";
export * from "./findings/identity.ts";
export * from "./findings/judge.ts";
export * from "./report/decision.ts";
export * from "./text/markdown.ts";
export * from "./opencode/config.ts";
export * from "./plan/batches.ts";
export * from "./plan/select-agents.ts";
export * from "./plan/spend.ts";
export * from "./plan/work-plan.ts";
export * from "./prompts/change-message.ts";
export * from "./prompts/coordinator-message.ts";
export * from "./prompts/patch-text.ts";
export * from "./findings/twins.ts";
export * from "./host/merge-request.ts";
export * from "./merge-request/break-glass.ts";
export * from "./merge-request/coverage.ts";
export * from "./merge-request/docket.ts";
export * from "./merge-request/history.ts";
export { Ledger } from "./merge-request/ledger.ts";
export {
  inert,
  MARKER_VERSION,
  markedNote,
  readMarker,
  type Marker,
  type MarkerKind,
} from "./merge-request/markers.ts";
export * from "./merge-request/rereview.ts";
export type { Ruling } from "./merge-request/rulings.ts";
export * from "./merge-request/state.ts";
export * from "./merge-request/tally.ts";
export * from "./publish/position.ts";
export * from "./publish/publish-plan.ts";
export { readAnswer } from "./answers/answer-element.ts";
export { codeOf, MalformedAnswer, oneOf, proseOf, type Tag, type TagReader } from "./answers/tag-reader.ts";
export * from "./fleet/control-plane.ts";
export * from "./fleet/tracker-events.ts";
export { dismissalsOf, remarksOn, type Dismissals } from "./merge-request/dismissals.ts";
export { breakGlassReason } from "./merge-request/phrases.ts";
