export { agentsMd } from "./plugin.ts";
