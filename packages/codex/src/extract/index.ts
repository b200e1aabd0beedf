export { parseWaivers } from "../waivers/waivers.ts";
export { checkCollection, extractIndex } from "./extract-index.ts";
export { formatProblem, isRfcPath, type Problem, type SourceFile } from "./source-file.ts";
