export * from "./standards-index.ts";
