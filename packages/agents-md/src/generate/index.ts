export { diskTree, findRoot } from "../repository/disk.ts";
export type { Standard } from "./draft.ts";
export { generateAgentsMd } from "./generate.ts";
