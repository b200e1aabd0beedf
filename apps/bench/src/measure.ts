import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";

const SAMPLE_MS = 50;

export interface Measured {
  code: number;
  stdout: string;
  startedAt: number;
  wallMs: number;
  /** The largest sum of resident memory over the process and its descendants. Zero unless asked for. */
  peakMb: number;
}

/** Runs Node with these arguments. Sampling memory costs CPU, so timed runs leave it off. */
export async function measure(
  args: string[],
  env: Record<string, string | undefined>,
  sampleMemory: boolean = false,
): Promise<Measured> {
  const startedAt = Date.now();
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  let [stdout, peakMb] = ["", 0];
  child.stdout.setEncoding("utf8").on("data", (text: string) => (stdout += text));
  const sampler = sampleMemory
    ? setInterval(() => (peakMb = Math.max(peakMb, residentMb(child.pid ?? 0))), SAMPLE_MS)
    : undefined;
  const [code] = (await once(child, "close")) as [number];
  clearInterval(sampler);
  return { code, stdout, startedAt, wallMs: Date.now() - startedAt, peakMb };
}

function residentMb(pid: number): number {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "),
    );
    return children.filter(Boolean).reduce((sum, child) => sum + residentMb(Number(child)), own);
  } catch {
    // The process ended while it was being read.
    return 0;
  }
}

/** Runs the trials in turn, several times, so that drift in the machine's speed hits all alike. Returns their medians. */
export async function medians<Name extends string>(
  rounds: number,
  trials: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => Promise<number>>(trials).map(([name, trial]) => ({
    name,
    trial,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) for (const { trial, values } of entries) values.push(await trial());
  const middle = Math.floor(rounds / 2);
  return Object.fromEntries(entries.map(({ name, values }) => [name, values.sort((a, b) => a - b)[middle]])) as Record<
    Name,
    number
  >;
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
export const kilobytes = (bytes: number): string => `${Math.round(bytes / 1000)} KB`;

/** One line of the results. */
export interface Row {
  measure: string;
  result: string;
  target: string;
  met: boolean;
}
