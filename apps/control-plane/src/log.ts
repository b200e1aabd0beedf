import { Secrets, type Env } from "@opencode-reviewer/core";

/** Wraps a log so that it prints no token or key from the environment, and no line that a caller could forge. */
export function maskedLog(env: Env, write: (line: string) => void): (message: string) => void {
  const secrets = new Secrets();
  for (const [name, value] of Object.entries(env))
    if (value && /KEY|TOKEN|SECRET|PASSWORD/i.test(name)) secrets.add(value);
  return (message) => write(secrets.redact(message).replace(/\p{Cc}+/gu, " "));
}
