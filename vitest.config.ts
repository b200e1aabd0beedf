import { defineConfig } from "vitest/config";

const conditions = ["@opencode-reviewer/source", "node", "import"];

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps,examples}/*/{src,test}/**/*.test.ts", "scripts/*.test.ts"],
    // Generous, because these bound a hang; speed is measured in benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
    // No test mocks a module, so files can share loaded ones.
    isolate: false,
    silent: "passed-only",
  },
});
