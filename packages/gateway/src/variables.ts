import { ReviewError, type Env } from "@opencode-reviewer/core";

/** An empty variable counts as unset, because CI templates pass on inputs that nobody filled in. */
export function readVariable(env: Env, name: string): string | undefined {
  return (Object.hasOwn(env, name) && env[name]?.trim()) || undefined;
}

/** Reads a value that goes into a header. Refused here, since `fetch` would quote it in its error. */
export function readCredential(env: Env, name: string): string | undefined {
  const value = readVariable(env, name);
  if (value === undefined || /^[\x20-\x7e]+$/.test(value)) return value;
  throw new ReviewError("INVALID_VARIABLE", `${name} holds a line break or a character outside ASCII.`, {
    hint: "Copy the value again, on one line.",
  });
}

export function requireCredential(env: Env, name: string, neededBy: string): string {
  return readCredential(env, name) ?? failUnset(name, neededBy);
}

export function failUnset(name: string, neededBy: string): never {
  throw new ReviewError("MISSING_VARIABLE", `${name} is not set, and ${neededBy} needs it.`, {
    hint: `Set ${name}. In CI, check that this job can see it: a protected variable may be hidden from merge requests.`,
  });
}
