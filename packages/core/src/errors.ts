const TAG = "opencode-reviewer/error";

/** A failure that the user can mend. The CLI prints the message and the hint, with no stack trace, and exits 2. */
export class ReviewError extends Error {
  /** Survives duplicate copies of this package, which `instanceof` does not. */
  readonly tag: string = TAG;
  readonly code: string;
  /** The next step. */
  readonly hint: string | undefined;

  constructor(code: string, message: string, options: { hint?: string; cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.name = "ReviewError";
    this.code = code;
    this.hint = options.hint;
  }
}

export function isReviewError(error: unknown): error is ReviewError {
  return error instanceof Error && "tag" in error && error.tag === TAG;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
