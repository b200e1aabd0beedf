// The parts of OpenCode's plugin interface that are used here. Its own types package would add its whole runtime.

export interface SessionModel {
  id: string;
  api: { id: string; url?: string; npm: string };
  capabilities: { reasoning: boolean };
  /** Zero when undeclared, as are the limits. */
  cost: { input: number; output: number; cache: { read: number; write: number } };
  limit: { context: number; input?: number; output: number };
  headers?: Record<string, string>;
}

export interface SessionProvider {
  id: string;
  key?: string;
  options: { apiKey?: string; baseURL?: string; headers?: Record<string, string>; fetch?: unknown };
}

export interface ModelRequest {
  sessionID: string;
  agent: string;
  model: SessionModel;
  provider: SessionProvider;
  /** The user's message that is being answered. */
  message: { id: string };
}

export interface Toast {
  title: string;
  message: string;
  variant: "info" | "success" | "warning" | "error";
  duration: number;
}

export interface PluginInput {
  /** The repository's root, or `/` outside one. */
  worktree: string;
  client: { tui: { showToast(request: { body: Toast }): Promise<unknown> } };
}

interface Tool {
  description: string;
  /** JSON Schema by property. OpenCode does not enforce it. */
  args: Record<string, unknown>;
  execute(
    args: Record<string, unknown>,
    context: { sessionID: string; abort: AbortSignal },
  ): Promise<{ title: string; output: string }>;
}

export interface Hooks {
  tool: Record<string, Tool>;
  config(config: { agent?: Record<string, unknown>; command?: Record<string, unknown> }): Promise<void>;
  "command.execute.before"(
    input: { command: string; sessionID: string; arguments: string },
    output: { parts: unknown[] },
  ): Promise<void>;
  "chat.params"(input: ModelRequest): Promise<void>;
  "experimental.text.complete"(input: { sessionID: string }, output: { text: string }): Promise<void>;
}
