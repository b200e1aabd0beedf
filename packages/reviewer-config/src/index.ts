export { fetchRouting } from "./fetch-routing.ts";
export { reviewerConfig } from "./reviewer-config.ts";
