import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { testPlugin } from "@opencode-reviewer/testkit";
import { expect, it, onTestFinished } from "vitest";
import serviceCatalog from "./index.ts";

const file = fileURLToPath(new URL("../catalog.json", import.meta.url));

it("gives the named agents a server that looks files up", async () => {
  const { assembly } = await testPlugin(serviceCatalog({ file, agents: ["security"] }));
  expect([...assembly.tools]).toEqual([["security", ["catalog_lookup"]]]);

  const [command, ...args] = assembly.mcpServers[0].command;
  const client = new Client({ name: "test", version: "0" });
  onTestFinished(() => client.close());
  await client.connect(new StdioClientTransport({ command, args }));
  const lookUp = async (path) => (await client.callTool({ name: "lookup", arguments: { path } })).content[0].text;
  expect(JSON.parse(await lookUp("src/totals/tax.ts"))).toMatchObject([{ consumers: [{ name: "invoicing" }] }]);
  expect(await lookUp("README.md")).toContain("No service");
});

it("refuses a relative path and a missing file", async () => {
  expect(() => serviceCatalog({ file: "catalog.json" })).toThrow("absolute");
  await expect(testPlugin(serviceCatalog({ file: `${file}.gone` }))).rejects.toThrow("catalog.json.gone");
});
