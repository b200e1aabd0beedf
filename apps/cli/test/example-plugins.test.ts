import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { findingsAnswer } from "@opencode-reviewer/testkit";
import { expect, it, onTestFinished } from "vitest";
import { aBranch, aConfig, aModel, reviewArgs, runCli, SUM, temporaryFolder, withReport } from "./cli.fixture.ts";

const example = (path) => fileURLToPath(new URL(`../../../examples/${path}`, import.meta.url));
const toolsOf = (request) => request.body.tools.map((tool) => tool.function.name).sort();

// One server that ends at once, and one with a resource, which no agent is allowed.
const WITH_RESOURCE = `require("readline").createInterface(process.stdin).on("line", (line) => {
  const { id, params } = JSON.parse(line);
  const greeting = { ...params, capabilities: { tools: {}, resources: {} }, serverInfo: { name: "n", version: "1" } };
  const result = { ...greeting, tools: [], resources: [{ uri: "notes://a", name: "a" }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
})`;
const OTHER_SERVERS = `export default () => ({
  name: "others",
  configure(context) {
    context.addMcpServer({ id: "wiki", command: ["node", "-e", "0"] });
    context.addMcpServer({ id: "notes", command: ["node", "-e", ${JSON.stringify(WITH_RESOURCE)}] });
  },
});`;

async function aReceiver() {
  const received = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => response.end(String(received.push(body))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { received, url: `http://127.0.0.1:${server.address().port}/` };
}

it("reviews with all four examples, and tells of an MCP server that does not start", async () => {
  const dependency = '"dependencies": { "charts": "1.0.0" }';
  const repository = aBranch(undefined, {
    "src/sum.ts": SUM.replace("total = 0", "total = 1"),
    "package.json": `{\n  ${dependency}\n}\n`,
    "package-lock.json": JSON.stringify({ packages: { "node_modules/charts": { license: "AGPL-3.0-only" } } }),
    "db/migrations/002.sql": "DROP TABLE orders;\n",
  });
  const licence = {
    severity: "warning",
    file: "package.json",
    title: "charts is AGPL",
    quote: dependency,
    body: "No.",
  };
  const model = await aModel({
    "code-quality": [{ toolCalls: [{ tool: "catalog_lookup", args: { path: "src/sum.ts" } }] }, "<findings/>"],
    licences: findingsAnswer([licence]),
  });
  const receiver = await aReceiver();
  const others = join(temporaryFolder(), "others.mjs");
  writeFileSync(others, OTHER_SERVERS);
  const config = aConfig(model, {
    thresholds: { trivialLines: 1 },
    plugins: [
      example("licence-policy/src/index.ts"),
      example("migration-check/src/index.ts"),
      { use: example("service-catalog/src/index.ts"), options: { file: example("service-catalog/catalog.json") } },
      { use: example("webhook/src/index.ts"), options: { url: receiver.url } },
      others,
    ],
  });

  // The secret is a phrase of the catalogue, to show that it is masked in what an MCP tool returns.
  const env = { REVIEW_WEBHOOK_SECRET: "empty list" };
  const { report } = withReport(await runCli(reviewArgs(repository, config), { env }));

  const requestsOf = (id) => model.requests.filter(({ agent }) => agent === id);
  const [asked, answered] = requestsOf("code-quality");
  expect(toolsOf(asked)).toEqual(["catalog_lookup", "glob", "grep", "read"]);
  expect(asked.text).not.toContain("The total of an");
  expect(answered.text).toContain("The total of an [redacted] is 0.");
  const [licences] = requestsOf("licences");
  expect(toolsOf(licences)).toEqual(["glob", "grep", "read"]);
  expect(licences.text).toContain("node_modules/charts: AGPL-3.0-only");
  expect(report.findings).toMatchObject([
    { agent: "migrations", source: "check", file: "db/migrations/002.sql", line: 1 },
    { agent: "licences", source: "agent", file: "package.json", line: 2 },
  ]);
  expect(report.notices.filter((notice) => notice.includes("MCP"))).toEqual([expect.stringContaining('"wiki"')]);
  expect(receiver.received).toMatchObject([{ id: report.id, decision: "approved_with_comments", findings: [{}, {}] }]);
});
