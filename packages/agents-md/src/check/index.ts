export { checkFiles, type CheckResult } from "./check-files.ts";
