import { GitlabError } from "./errors.ts";
import { backoffMs, type Wait } from "./wait.ts";

const ATTEMPTS = 4;

/** GitLab can store a write and then fail, so one is sent again only after `isStored` has looked and not found it. */
export async function writeOnce(
  send: () => Promise<unknown>,
  isStored: () => Promise<boolean>,
  wait: Wait,
): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await send();
      return;
    } catch (error) {
      if (!(error instanceof GitlabError && error.transient)) throw error;
      // The pause comes first, because the server may still be at work on the write.
      await wait(backoffMs(attempt));
      if (await isStored()) return;
      if (attempt === ATTEMPTS) throw error;
    }
  }
}
