import { once } from "node:events";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { startControlPlane } from "@opencode-reviewer/control-plane";
import type { CommandContext } from "../context.ts";

export interface ServeFlags {
  port: number;
  host: string;
  dataDir?: string;
}

export async function serve({ port, host, ...flags }: ServeFlags, context: CommandContext): Promise<number> {
  const { cwd, env, signal, stdout, stderr } = context;
  const dataHome = env.XDG_DATA_HOME || join(env.HOME || homedir(), ".local", "share");
  const dataDir = flags.dataDir ? resolve(cwd, flags.dataDir) : join(dataHome, "opencode-reviewer");
  const plane = await startControlPlane({ dataDir, port, host, env, log: (line) => stderr.write(`${line}\n`) });

  const lines = [`The control plane is listening on ${plane.url}`, `Its data is in ${dataDir}`];
  if (plane.createdTokens) {
    const tokens = Object.entries(plane.createdTokens).map(([name, value]) => `  ${name}=${value}`);
    lines.push(
      "",
      "New tokens, shown this once. The admin token signs in; the control token is for CI jobs.",
      ...tokens,
    );
  }
  stdout.write(`${lines.join("\n")}\n`);

  if (!signal.aborted) await once(signal, "abort");
  await plane.close();
  return 0;
}
