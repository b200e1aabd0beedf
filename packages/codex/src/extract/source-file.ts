export interface SourceFile {
  /** Relative to the collection, with slashes. */
  path: string;
  bytes: Uint8Array;
}

export interface Problem {
  file: string;
  line?: number;
  level: "error" | "warning";
  message: string;
}

export const MAX_RFC_BYTES: number = 1024 * 1024;

const ABOUT_THE_REPOSITORY =
  /^(readme|contributing|changelog|licen[cs]e|code_of_conduct|agents|claude|(0+-|_)?template)(\.[a-z]{2}(-\w+)?)?\.(md|markdown)$/i;

export function isHiddenName(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

export function isRfcPath(path: string): boolean {
  const names = path.split("/");
  const name = names.at(-1) ?? "";
  return /\.(md|markdown)$/i.test(name) && !ABOUT_THE_REPOSITORY.test(name) && !names.some(isHiddenName);
}

export function formatProblem({ file, line, level, message }: Problem): string {
  return `${file}${line === undefined ? "" : `:${line}`}: ${level}: ${message}`;
}
