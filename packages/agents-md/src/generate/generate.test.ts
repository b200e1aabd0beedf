import { memoryTree } from "@opencode-reviewer/testkit";
import { expect, it } from "vitest";
import { generateAgentsMd } from "./generate.ts";

it.each([
  [{ "package.json": '{"scripts":{"test":"x"}}', "pnpm-lock.yaml": "" }, "- Test: `pnpm run test`"],
  [{ "go.mod": "" }, "- Test: `go test ./...`"],
  [{ "Cargo.toml": "" }, "- Lint: `cargo clippy`"],
  [{ "pyproject.toml": "[tool.pytest.ini_options]", "uv.lock": "" }, "- Test: `uv run pytest`"],
  [{ "go.mod": "", Makefile: "test:\n\tgo test\n" }, "- Test: `make test`\n"],
])("finds the commands of %j", async (files, line) => {
  expect((await generateAgentsMd({ tree: memoryTree(files) })).text).toContain(line);
});

it("uses the catalog and the standards, without what would fail the check", async () => {
  const catalog = "kind: Component\nmetadata: {name: billing}\nspec: {owner: payments, providesApis: [invoices]}\n";
  const { text, notes } = await generateAgentsMd({
    tree: memoryTree({ "go.mod": "", "catalog-info.yaml": catalog }),
    standards: [
      { slug: "timeouts", level: "MUST", text: "Calls MUST time out.", enforced: true },
      { slug: "place", level: "MUST", text: "Handlers MUST live in `api/routes/`.", enforced: true },
    ],
  });
  expect(text).toContain("- Owner: `payments`\n- Provides APIs: `invoices`");
  expect(text).toContain("- Calls MUST time out. (`timeouts`, enforced)");
  expect(text).not.toContain("api/routes");
  expect(notes).toEqual([expect.stringContaining("api/routes")]);
});

it("says so when the catalog is broken", async () => {
  const { notes } = await generateAgentsMd({ tree: memoryTree({ "go.mod": "", "catalog-info.yaml": "a: [" }) });
  expect(notes).toEqual([expect.stringContaining("catalog-info.yaml was left out")]);
});
