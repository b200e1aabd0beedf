import { globMatcher } from "@opencode-reviewer/core";
import { appliesAtStage, type Rfc, type StandardsIndex, type Statement } from "../standards-index.ts";
import { isWrittenIn } from "./languages.ts";

export interface Rule {
  rfc: Rfc;
  statement: Statement;
}

/** The statements of approved and enforced RFCs that cover at least one of the files. */
export function applicableStatements(index: StandardsIndex, files: readonly { path: string }[]): Rule[] {
  return rulesOf(index.rfcs.filter((rfc) => governsCode(rfc) && coveredFiles(rfc, files).length > 0));
}

export function rulesOf(rfcs: readonly Rfc[]): Rule[] {
  return rfcs.flatMap((rfc) => rfc.statements.map((statement) => ({ rfc, statement })));
}

export function governsCode(rfc: Rfc): boolean {
  return (rfc.status === "approved" || rfc.status === "enforced") && appliesAtStage(rfc, "implementation");
}

export function isBinding({ rfc, statement }: Rule): boolean {
  return rfc.status === "enforced" && statement.level === "MUST";
}

export function coveredFiles({ paths = [], languages = [] }: Rfc, files: readonly { path: string }[]): string[] {
  // Exceptions alone are exceptions from everything.
  const inPaths = globMatcher(paths.every((glob) => glob.startsWith("!")) ? ["**", ...paths] : paths);
  const inLanguages = (path: string): boolean =>
    languages.length === 0 || languages.some((language) => isWrittenIn(language, path));
  return files.map(({ path }) => path).filter((path) => inPaths(path) && inLanguages(path));
}
