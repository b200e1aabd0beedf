import { testPlugin } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import { gateway } from "./index.ts";

it("says how to set a model when there is none", async () => {
  const { assembly } = await testPlugin(gateway({}));
  expect(assembly.providers).toEqual([]);
  expect(assembly.openCodeEnv).toEqual({});
  expect(assembly.noModelHint).toContain("ANTHROPIC_API_KEY");
});

it("sees the variables that the configuration names, and masks their values", async () => {
  const plugin = gateway({
    providers: {
      house: {
        api: "anthropic",
        apiKeyEnv: "HOUSE_KEY",
        headersEnv: { "x-pass": "PASS" },
        models: { big: { context: 9_000 } },
      },
    },
  });
  const { assembly, secrets } = await testPlugin(plugin, { env: { HOUSE_KEY: " house-key-1\n", PASS: "door-word-1" } });
  expect(assembly.providers).toMatchObject([{ id: "house", apiKey: "house-key-1" }]);
  expect(assembly.chains.standard).toEqual(["house/big"]);
  expect(secrets.redact("house-key-1 door-word-1")).toBe("[redacted] [redacted]");
});

it("passes proxy and certificate settings to OpenCode, and exempts loopback", async () => {
  const env = {
    https_proxy: "http://ci:long%40word@proxy.test:3128",
    NO_PROXY: ".corp.test",
    SSL_CERT_FILE: "/ca.pem",
  };
  const { assembly, secrets } = await testPlugin(gateway({}), { env });
  const exempt = ".corp.test,localhost,127.0.0.1,::1";
  expect(assembly.openCodeEnv).toEqual({ ...env, NO_PROXY: exempt, no_proxy: exempt });
  expect(secrets.redact("long@word long%40word")).toBe("[redacted] [redacted]");
});

it("masks a short proxy password inside its address", async () => {
  const { secrets } = await testPlugin(gateway({}), { env: { HTTP_PROXY: "http://ci:pw@proxy.test" } });
  expect(secrets.redact("via http://ci:pw@proxy.test")).toBe("via [redacted]");
});
