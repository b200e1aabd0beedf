import { spawn } from "node:child_process";

export interface Watchdog {
  /** Runs the command now, and resolves when it has ended. */
  fire(): Promise<void>;
}

/**
 * Runs a shell command when this process ends, even by SIGKILL: a shell waits for a pipe to close, which the kernel
 * does for a dead process. `argument` is the command's `$1`.
 */
export function onHostDeath(command: string, argument: string): Watchdog {
  const shell = spawn("/bin/sh", ["-c", `read -r line; ${command}`, "watchdog", argument], {
    // Out of our process group, so that a signal to the whole group spares it.
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: "/usr/local/bin:/usr/bin:/bin" },
  });
  const ended = new Promise<void>((resolve) => {
    shell.once("exit", () => resolve());
    shell.once("error", () => resolve());
  });
  return {
    fire() {
      shell.stdin.destroy();
      return ended;
    },
  };
}
