/** Every text here is already harmless. */
export interface AgentProgress {
  id: string;
  startedAt: number;
  activity: string;
  outcome?: { ok: boolean; text: string; durationMs: number };
}

export interface ProgressView {
  tickMs: number;
  tick: () => void;
  /** Prints a line that stays. */
  print(line: string): void;
  agentChanged(agent: AgentProgress, news: string): void;
  finish(): void;
}
