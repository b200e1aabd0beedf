import { defineConfig } from "vitest/config";
import base from "./vitest.config.ts";

// Apart from `npm test`, because it installs from the registry.
export default defineConfig({
  ...base,
  test: { ...base.test, include: ["apps/cli/test/*.install.ts"], testTimeout: 600_000 },
});
