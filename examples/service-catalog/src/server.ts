// An MCP server over stdio. Usage: node server.ts CATALOG_FILE
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { globMatcher } from "@opencode-reviewer/core";
import { z } from "zod";
import { readCatalog } from "./catalog.ts";

const catalog = await readCatalog(process.argv[2] ?? "");
const server = new McpServer({ name: "service-catalog", version: "0.1.0" });

server.registerTool(
  "lookup",
  {
    description: "Names the service that a file belongs to, its owner, and what other services rely on it for.",
    inputSchema: z.object({ path: z.string().describe("A file's path in the repository") }),
    annotations: { readOnlyHint: true },
  },
  ({ path }) => {
    const services = catalog.filter(({ paths }) => globMatcher(paths)(path));
    const text = services.length > 0 ? JSON.stringify(services) : "No service in the catalog holds that file.";
    return { content: [{ type: "text", text }] };
  },
);

await server.connect(new StdioServerTransport());
