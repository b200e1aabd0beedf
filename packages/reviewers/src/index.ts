export { reviewers } from "./plugin.ts";
export { reviewersShape, type ReviewersSettings } from "./settings.ts";
