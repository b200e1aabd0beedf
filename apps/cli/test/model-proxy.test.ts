import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { startControlPlane } from "@opencode-reviewer/control-plane";
import { findingsAnswer } from "@opencode-reviewer/testkit";
import { expect, it, onTestFinished } from "vitest";
import { createHome } from "../../../packages/engine/src/opencode/home.ts";
import { openCodeBinaries } from "../../../packages/engine/src/opencode/binaries.ts";
import { aProvider, listen, proxyEnv, startIssuer, UPSTREAM_KEY } from "../../control-plane/src/proxy/proxy.fixture.ts";
import { aBranch, aModel, OFF_BY_ONE, reviewArgs, runCli, temporaryFolder, withReport } from "./cli.fixture.ts";

const run = promisify(execFile);

async function aProxy(api, model) {
  const issuer = await startIssuer();
  onTestFinished(() => issuer.close());
  const env = proxyEnv({ issuers: [issuer.entry], providers: { house: aProvider(api, model.url) } });
  const plane = await startControlPlane({ dataDir: temporaryFolder(), port: 0, env, log() {} });
  onTestFinished(() => plane.close());
  return { url: plane.url, token: await issuer.sign() };
}

async function reviewThrough({ url, token }, ...more) {
  const env = { REVIEWER_PROXY_URL: url, REVIEWER_ID_TOKEN: token };
  return withReport(await runCli(reviewArgs(aBranch(), undefined, ...more), { env }));
}

it("reviews through the proxy with nothing but an ID token, at the proxy's prices", async () => {
  const model = await aModel({ generalist: findingsAnswer([OFF_BY_ONE]), coordinator: "<judgement/>" });
  const proxy = await aProxy("anthropic", model);
  const { code, report, stdout, stderr } = await reviewThrough(proxy);

  expect(code).toBe(1);
  expect(report).toMatchObject({ reviewers: [{ model: "house/big" }], findings: [{ line: 3 }], usage: model.usage() });
  expect(report.usage.costUsd).toBeGreaterThan(0);
  expect(model.requests.map(({ headers }) => headers["x-api-key"])).toEqual([UPSTREAM_KEY, UPSTREAM_KEY]);
  expect(JSON.stringify(model.requests) + stdout + stderr).not.toContain(proxy.token);
});

it("ends incomplete, and says why, when the proxy is down", async () => {
  const down = await listen((request) => request.socket.destroy());
  onTestFinished(() => down.close());
  const { code, report } = await reviewThrough({ url: down.url, token: "an-id-token" });
  expect([code, report.decision]).toEqual([3, "incomplete"]);
  expect(JSON.stringify(report)).toContain(`The model proxy at ${down.url} cannot be reached.`);
});

it("configures a laptop with `opencode auth login`", async () => {
  const model = await aModel({ "*": "Hello from upstream." });
  const { url, token } = await aProxy("openai-compatible", model);
  // A home with an empty configuration, in which OpenCode stays off the internet.
  const home = await createHome({
    scratchDir: temporaryFolder(),
    git: (args, options) => run("git", args, options),
    config: () => ({}),
    env: {},
  });
  const opencode = (args, env = {}) => {
    const running = run(openCodeBinaries({})[0], args, { cwd: home.cwd, env: { ...home.env, ...env } });
    running.child.stdin.end();
    onTestFinished(() => void running.child.kill("SIGKILL"));
    return running;
  };

  await opencode(["auth", "login", url], { REVIEWER_ID_TOKEN: token });
  const { stdout } = await opencode(["run", "--title", "Greeting", "Say hello."]);
  expect(stdout).toContain("Hello from upstream.");
  expect(model.requests).toMatchObject([{ model: "big", headers: { authorization: `Bearer ${UPSTREAM_KEY}` } }]);
  expect(JSON.stringify(model.requests)).not.toContain(token);
});
