import { createHash, generateKeyPairSync } from "node:crypto";
import { aChange, testPlugin, type ChangeInput } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import { reviewers } from "../plugin.ts";

const noise = (length: number, seed = "") =>
  createHash("sha512").update(seed).digest("base64").replace(/\W/g, "").slice(0, length);
const github = (seed = "") => `ghp_${noise(36, seed)}`;
const url = (login: string, host: string) => `postgres://${login}@${host}/app`;
const key = generateKeyPairSync("rsa", { modulusLength: 1024 })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .toString();
const keyLines = key.trim().split("\n").slice(1, -2);

async function check(input: ChangeInput) {
  const plugin = await testPlugin(reviewers());
  return { findings: await plugin.runChecks(aChange(input)), redact: (text: string) => plugin.secrets.redact(text) };
}

it.each([
  { path: "a.ts", value: github(), line: (value: string) => `const token = "${value}"; // secretlint-disable-line` },
  { path: "yarn.lock", value: `glpat-${noise(20)}`, line: (value: string) => `token ${value}` },
  { path: ".env", value: noise(40), line: (value: string) => `AWS_SECRET_ACCESS_KEY=${value}` },
  { path: "web/.npmrc", value: noise(30), line: (value: string) => `//registry/:_authToken=${value}` },
  { path: "db.yml", value: noise(16), line: (value: string) => url(`app:${value}`, "db.acme.io") },
])("reports and masks a credential in $path", async ({ path, value, line }) => {
  const before = `// secretlint-disable\r\n${"filler\r\n".repeat(20)}`;
  const { findings, redact } = await check({
    before: { [path]: before },
    after: { "0.ts": "other\n", [path]: `${before}${line(value)}\r\n` },
  });
  expect(findings).toMatchObject([{ severity: "critical", file: path, line: 22 }]);
  expect(JSON.stringify(findings)).not.toContain(value);
  expect(redact(line(value))).toBe(line("[redacted]"));
});

it.each([
  { path: "deploy.pem", text: `\n${key}`, severity: "critical" },
  { path: "values.yml", text: `key: |\n${key}`.replaceAll("\n", "\r\n  "), severity: "critical" },
  { path: "account.json", text: JSON.stringify({ private_key: key }, null, 2), severity: "critical" },
  { path: "test/tls.pem", text: `\n${key}`, severity: "warning" },
])("reports a private key in $path as $severity", async ({ path, text, severity }) => {
  const { findings, redact } = await check({ after: { [path]: text } });
  expect(findings).toMatchObject([{ severity, line: 2 }]);
  expect(keyLines.filter((line) => redact(text).includes(line))).toEqual([]);
});

it("only masks what is removed or unchanged, even a key of which the patch shows the end", async () => {
  const { findings, redact } = await check({
    before: { "a.ts": `${github("kept")}\n${github("gone")}\n`, "b.pem": key },
    after: { "a.ts": `${github("kept")}\nnew\n`, "b.pem": `${key}# note\n` },
  });
  expect(findings).toEqual([]);
  expect([github("kept"), github("gone"), keyLines.at(-1)!].map(redact)).toEqual(Array(3).fill("[redacted]"));
});

it.each([
  url("user:password", "localhost"),
  url("app:devpassword", "db:5432"),
  url("app:hunter2", "127.0.0.1"),
  url("app:${DB_PASSWORD}", "db.acme.io"),
  url("app:<password>", "db.acme.io"),
  url("app:changeme", "db.acme.io"),
  `ghp_${"x".repeat(36)}`,
  ["xoxb", "your", "token"].join("-"),
  ["glpat", "made-up-token-for-the-tests"].join("-"),
  '_authToken="${NPM_TOKEN}"',
  "_authToken=\nregistry=somewhere",
  "account_id = 123456789012",
])("leaves the placeholder %j alone", async (text) => {
  const { findings, redact } = await check({ after: { ".npmrc": `${text}\n` } });
  expect(findings).toEqual([]);
  expect(redact(text)).toBe(text);
});

it("finds each credential once among thousands of files and in a megabyte-long line", async () => {
  const after = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`src/${index}.ts`, "let a = 1;\n"]));
  after["src/4321.ts"] = `\n\n${github("small")}\n`;
  after["app.min.js"] = `${"a;".repeat(65_530)}${github("edge")};${"b;".repeat(500_000)}\n${github("next")}\n`;
  const { findings, redact } = await check({ after });
  expect(findings.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "app.min.js:1",
    "app.min.js:2",
    "src/4321.ts:3",
  ]);
  expect(redact(github("edge"))).toBe("[redacted]");
});
