import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { runCli, startCli, temporaryFolder } from "./cli.fixture.ts";

async function serve(dataDir) {
  const running = startCli(["serve", "--port", "0", "--data-dir", dataDir]);
  const url = await vi.waitFor(() => /http:\/\/127\.0\.0\.1:\d+/.exec(running.output.stdout)[0], { timeout: 60_000 });
  return { ...running, url };
}

it("serves with no set-up, shows its tokens once, and has its routing edited from the command line", async () => {
  const dataDir = join(temporaryFolder(), "data");
  const first = await serve(dataDir);
  const [admin, control] = ["ADMIN", "CONTROL"].map(
    (name) => new RegExp(`REVIEWER_${name}_TOKEN=(\\w+)`).exec(first.output.stdout)[1],
  );
  const routing = (url, args, env = { REVIEWER_ADMIN_TOKEN: admin, USER: "on-call" }) =>
    runCli(["routing", ...args, "--url", url], { env });
  expect(statSync(join(dataDir, "tokens.json")).mode & 0o777).toBe(0o600);

  await routing(first.url, ["off", "house", "--note", "Outage"]);
  const { stdout } = await routing(first.url, ["agent", "security", "other/big", "other/old"]);
  expect(JSON.parse(stdout)).toEqual({
    providers: { house: { enabled: false } },
    agents: { security: ["other/big", "other/old"] },
  });
  expect(await routing(first.url, ["on", "house"], { REVIEWER_CONTROL_TOKEN: control })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("admin token"),
  });
  expect(await routing(first.url, ["tier", "best", "other/big"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("best"),
  });
  first.child.kill("SIGTERM");
  await first.done;

  const second = await serve(dataDir);
  expect(second.output.stdout).not.toContain(admin);
  expect(JSON.parse((await routing(second.url, ["rollback", "1"])).stdout)).toEqual({
    providers: { house: { enabled: false } },
  });
  expect((await routing(second.url, ["history"])).stdout).toMatch(/1 .* on-call +Switched house off\. Outage/);
});
