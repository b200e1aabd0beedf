export type Rule = "too-long" | "empty" | "filler" | "tool-without-command" | "missing-script" | "missing-path";

export interface Problem {
  file: string;
  line: number;
  rule: Rule;
  message: string;
}

/** What a rule notices in one file. */
export interface Observation extends Omit<Problem, "file"> {
  /** The path, command, tool or phrase. It identifies the problem wherever its line moves. */
  subject: string;
  /** It may be an example or no reference at all, so it counts only if a change is seen to break it. */
  doubtful?: boolean;
}

/** A path or script that the text names, and whether the repository has it. */
export interface Reference extends Observation {
  found: boolean;
}
