export { findingsAnswer } from "./findings-answer.ts";
export type { Answer, Fault, Refusal, Reply, Script, ScriptedRequest, Scripts } from "./script.ts";
export { startModelServer, type ModelServer, type ModelServerOptions } from "./server.ts";
