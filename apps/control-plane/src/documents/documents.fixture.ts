import { startModelServer, type ModelServer, type Script } from "@opencode-reviewer/testkit";
import { startFakeGitlab, type FakeGitlab } from "@opencode-reviewer/testkit/gitlab";

export const PUBLIC_URL = "https://reviews.example.com";
export const MODEL_KEY = "model-key-0123456789";
export const CLEAN = "<findings><summary>Sound.</summary></findings>";
export const BREACH = `<findings><summary>One gap.</summary>
<finding severity="major" rule="name-a-rollback"><title>No rollback</title><body>Say how to undo it.</body></finding>
</findings>`;

const statement = {
  slug: "name-a-rollback",
  section: [],
  level: "MUST",
  text: "Designs MUST name a rollback.",
  href: "",
};
export const INDEX: string = JSON.stringify({
  version: 1,
  rfcs: [{ rfc: 1, title: "Rollouts", status: "enforced", domain: "general", statements: [statement] }],
});

export interface Surroundings {
  gitlab: FakeGitlab;
  model: ModelServer;
  /** Replace it to change the model's answers. */
  script: Script;
  env(overrides?: object): Record<string, string>;
  close(): Promise<void>;
}

/** A GitLab that holds the standards and an empty `specs` folder, and a model at $0.10 an answer. */
export async function startSurroundings(): Promise<Surroundings> {
  const gitlab = await startFakeGitlab({ files: { "index.json": INDEX, "specs/0000-template.md": "# Title\n" } });
  const model = await startModelServer(async (request) => {
    const reply = await surroundings.script(request);
    return typeof reply === "string" ? { text: reply, usage: { inputTokens: 9_000, outputTokens: 1_000 } } : reply;
  });
  const provider = (name: string, api: string): object => ({
    api,
    baseUrl: model.url,
    apiKeyEnv: "HOUSE_KEY",
    models: { [name]: { context: 100_000, price: { input: 10, output: 10 } } },
  });
  const surroundings: Surroundings = {
    gitlab,
    model,
    script: () => CLEAN,
    env: (overrides) => ({
      GITLAB_TOKEN: gitlab.token,
      HOUSE_KEY: MODEL_KEY,
      REVIEWER_PUBLIC_URL: PUBLIC_URL,
      REVIEWER_DOCUMENTS: JSON.stringify({
        gitlab: gitlab.url,
        sources: [
          { project: "group/gone", path: "specs", kind: "spec" },
          { project: "group/app", path: "./specs/", kind: "spec" },
        ],
        standards: `${gitlab.url}/api/v4/projects/group%2Fapp/repository/files/index.json/raw?ref=main`,
        providers: { house: provider("big", "openai-compatible"), other: provider("spare", "anthropic") },
        models: { standard: ["house/big", "other/spare"] },
        ...overrides,
      }),
    }),
    async close() {
      await Promise.all([gitlab.close(), model.close()]);
    },
  };
  return surroundings;
}
