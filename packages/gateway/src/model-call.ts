export { createModelCall } from "./call/failback.ts";
