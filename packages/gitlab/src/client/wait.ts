export type Wait = (ms: number) => Promise<void>;

/** A pause that rejects as soon as the signal fires. */
export function waitUnless(signal: AbortSignal | undefined): Wait {
  return (ms) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = (): void => {
        clearTimeout(timer);
        reject(signal?.reason);
      };
      const timer = setTimeout(() => {
        signal?.removeEventListener("abort", cancel);
        resolve();
      }, ms);
      signal?.addEventListener("abort", cancel, { once: true });
    });
}

/** `attempt` counts from 1. */
export function backoffMs(attempt: number): number {
  return 250 * 2 ** (attempt - 1);
}

const POLLS = 24;
const LONGEST_POLL_MS = 3_000;

/** Reads until the value is ready or about a minute has passed, and resolves to the last value either way. */
export async function poll<Value>(
  read: () => Promise<Value>,
  isReady: (value: Value) => boolean,
  wait: Wait,
): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    const value = await read();
    if (isReady(value) || attempt === POLLS) return value;
    await wait(Math.min(backoffMs(attempt), LONGEST_POLL_MS));
  }
}
