import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRepository } from "@opencode-reviewer/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { cli, folderWith } from "../../cli.fixture.ts";

const [POLICY, PIPELINE] = [".opencode-reviewer.yml", ".gitlab-ci.yml"];
const OURS = `component: $CI_SERVER_FQDN/components/opencode-reviewer/review@${manifest.version}`;
const JOB = "test:\n  script: [make]\n";
const read = (dir, name) => readFileSync(join(dir, name), "utf8");

async function initWith(pipeline, ...args) {
  const dir = folderWith({ [PIPELINE]: pipeline });
  const result = await cli(["init", ...args], dir);
  return { ...result, dir, text: read(dir, PIPELINE) };
}

describe("the policy file", () => {
  it("lands at the repository's root, and is valid as written and with every example switched on", async () => {
    const repository = createRepository({ "src/a.ts": "" });
    onTestFinished(() => repository.remove());
    const { dir } = repository;
    expect(await cli(["init", "--cwd", "src"], dir)).toMatchObject({ code: 0, stderr: "" });
    expect(read(dir, PIPELINE)).toContain(`include:\n  - ${OURS}\n\nworkflow:\n`);

    const written = read(dir, POLICY);
    repository.commit({ [POLICY]: written }, "Add the policy");
    expect((await cli(["config", "--base", "HEAD"], dir)).code).toBe(0);
    repository.commit({ [POLICY]: written.replace(/^# (?=[a-z ])/gm, "") }, "Use the examples");
    expect(await cli(["config", "--base", "HEAD"], dir)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("no-review"),
    });
  });

  it.each([POLICY, ".opencode-reviewer.yaml"])("replaces %s only when forced", async (name) => {
    const dir = folderWith({ [name]: "language: German\n" });
    expect((await cli(["init", "--no-ci"], dir)).stdout).toContain("--force");
    expect(read(dir, name)).toBe("language: German\n");
    await cli(["init", "--no-ci", "--force"], dir);
    expect(read(dir, name)).toContain("# language: English");
    expect(readdirSync(dir)).toEqual([name]);
  });
});

describe("the pipeline", () => {
  const ANCHORS =
    "# Ours\n.a: &a {image:   x}\nb:\n    <<: *a # why\n    script:\n    - !reference [.a, image]\n    - 'on'\n";

  it.each([
    ["no include", ANCHORS, `${ANCHORS}\ninclude:\n  - ${OURS}\n`],
    ["no last line end", "a: {script: x}", `a: {script: x}\n\ninclude:\n  - ${OURS}\n`],
    ["a list", `include: # c\n# d\n- local: a.yml\n${JOB}`, `include: # c\n- ${OURS}\n# d\n- local: a.yml\n${JOB}`],
    ["a flow list", "include: [a.yml] # c\n", `include: [{ ${OURS} }, a.yml] # c\n`],
    ["one path", "include: 'a.yml' # c\n", `include:\n  - ${OURS}\n  - 'a.yml' # c\n`],
    [
      "one mapping",
      `include:\n  project: a/b # c\n  file:\n    - x.yml\n${JOB}`,
      `include:\n  - ${OURS}\n  - project: a/b # c\n    file:\n      - x.yml\n${JOB}`,
    ],
    ["an empty include", `include:\n${JOB}`, `include:\n  - ${OURS}\n${JOB}`],
    ["a BOM and CRLF", "\ufeffinclude:\r\n  local: a.yml\r\n", `\ufeffinclude:\r\n  - ${OURS}\r\n  - local: a.yml\r\n`],
    ["a header", `spec: {inputs: {}}\n---\n${JOB}`, `spec: {inputs: {}}\n---\n${JOB}\ninclude:\n  - ${OURS}\n`],
    [
      "other stages, and a job of our name",
      "stages: [.pre, build]\ncode-review: {script: x}\n",
      "stages: [.pre, build]\ncode-review: {script: x}\n\n" +
        `include:\n  - ${OURS}\n    inputs:\n      stage: build\n      job-name: opencode-review\n`,
    ],
  ])("with %s gains only the include, once", async (_, before, after) => {
    const { code, dir, text } = await initWith(before);
    expect({ code, text }).toEqual({ code: 0, text: after });
    expect((await cli(["init", "--force"], dir)).code).toBe(0);
    expect(read(dir, PIPELINE)).toBe(after);
  });

  it.each([
    "include:\n  - component: example.com/tools/opencode-reviewer/review@0.0.1",
    "mine:\n  script: [opencode-reviewer ci]\n",
  ])("is kept when it already reviews: %j", async (before) => {
    expect(await initWith(before)).toMatchObject({ code: 0, text: before });
  });

  it("warns that other jobs would not gate a merge, and changes that only when told", async () => {
    const { stderr, dir, text } = await initWith(JOB);
    expect(stderr).toContain("the only job that a merge waits for");
    expect(text).not.toContain("workflow");
    expect(await cli(["init", "--workflow"], dir)).toMatchObject({ code: 0, stderr: "" });
    expect(read(dir, PIPELINE)).toContain(`${text}\nworkflow:\n  rules:\n`);
  });

  it("warns of workflow rules that leave merge requests out, and keeps them", async () => {
    const before = "workflow:\n  rules:\n    - if: $CI_COMMIT_BRANCH\n";
    const { stderr, text } = await initWith(before, "--workflow");
    expect(stderr).toContain("do not mention merge requests");
    expect(text).toBe(`${before}\ninclude:\n  - ${OURS}\n`);
  });

  it.each([
    "a: [\n",
    "- a\n",
    '{"a": {"script": "x"}}',
    ".i: &i [a.yml]\ninclude: *i\n",
    new Uint8Array([35, 233, 10]),
  ])("writes nothing when it cannot edit %j", async (before) => {
    const { code, stderr, dir } = await initWith(before);
    expect({ code, files: readdirSync(dir) }).toEqual({ code: 2, files: [PIPELINE] });
    expect(stderr).toContain("Nothing was written");
    expect(readFileSync(join(dir, PIPELINE))).toEqual(Buffer.from(before));
  });
});

it.each([[["--cwd", "gone"]], [["--component", "a\nb: c"]]])("refuses %j", async (args) => {
  const dir = folderWith();
  expect((await cli(["init", ...args], dir)).code).toBe(2);
  expect(readdirSync(dir)).toEqual([]);
});
