import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { aBranch, aConfig, aModel, API_KEY, reviewArgs, SUM, temporaryFolder } from "./cli.fixture.ts";
import { execute, ROOT } from "./component.fixture.ts";

const NOT_COPIED = [".git", "node_modules", "dist"];

it("scaffolds a plugin outside the checkout that installs, type-checks, passes its test and reviews", async () => {
  const [source, tarballs, project] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  const tools = [
    dirname(process.execPath),
    ...process.env.PATH.split(delimiter).filter((dir) => !dir.startsWith(ROOT)),
  ];
  const env = { ...process.env, PATH: tools.join(delimiter), NODE_PATH: "", TARBALLS: tarballs };
  const shell = async (cwd, script) => {
    const { code, output } = await execute("sh", ["-ec", script], { cwd, env });
    expect(code, `${script}\n${output}`).toBe(0);
    return output;
  };
  // A copy, so the build leaves this checkout's dist folders alone.
  cpSync(ROOT, source, { recursive: true, filter: (path) => !NOT_COPIED.includes(basename(path)) });
  await shell(source, 'npm run pack -- "$TARBALLS"');
  writeFileSync(join(project, "package.json"), "{}");
  await shell(project, 'npm install "$TARBALLS"/*.tgz');
  const bin = join(project, "node_modules/.bin/opencode-reviewer");

  // Not inside the project, whose packages would hide a missing dependency.
  const parent = temporaryFolder();
  const printed = await shell(parent, `'${bin}' plugin new @acme/house-rules`);
  expect(await shell(parent, printed.match(/^ {2}(cd|npm) .*/gm).join("\n"))).toMatch(/\bpass 1\b/);

  const plugin = join(parent, "house-rules");
  await shell(plugin, "npm pack");
  const tarball = readdirSync(plugin).find((name) => name.endsWith(".tgz"));
  await shell(project, `npm install '${join(plugin, tarball)}'`);

  const repository = aBranch(undefined, { "src/sum.ts": `${SUM}// DO NOT MERGE\n` });
  const model = await aModel();
  for (const use of [JSON.parse(/^ {4}- (.*)/m.exec(printed)[1]), "@acme/house-rules"]) {
    const { code, output } = await execute(bin, reviewArgs(repository, aConfig(model, { plugins: [use] })), {
      env: { PATH: env.PATH, HOME: temporaryFolder(), HOUSE_KEY: API_KEY },
    });
    expect(code, `It printed: ${output}`).toBe(0);
    expect(output).toContain("A line is marked DO NOT MERGE");
  }
});
