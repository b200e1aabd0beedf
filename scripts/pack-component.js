// Points the component's default image at the project that holds it. GitLab tells a component its name and version,
// but not its project. With --check, which the release pipeline uses, nothing is written.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readJson, root } from "./workspace.js";

const DEFAULT_IMAGE = /(?<=^ +default: )\$CI_REGISTRY\/\S+/m;

const check = process.argv.includes("--check");
const [project = "", tag = readJson(join(root, "apps/cli/package.json")).version] = process.argv
  .slice(2)
  .filter((argument) => argument !== "--check");
if (!/^[\w.-]+(\/[\w.-]+)+$/.test(project) || !/^v?\d+\.\d+\.\d+(-[\w.-]+)?$/.test(tag)) {
  console.error("Usage: npm run pack:component -- GROUP/PROJECT [VERSION]");
  process.exit(2);
}

const file = join(root, "templates/review.yml");
const template = readFileSync(file, "utf8");
const wanted = `$CI_REGISTRY/${project.toLowerCase()}:${tag.replace(/^v/, "")}`;
const [found] = DEFAULT_IMAGE.exec(template) ?? [];
if (!found) {
  console.error("templates/review.yml has no default image that starts with $CI_REGISTRY/. Restore that line.");
  process.exit(1);
}
if (check && found !== wanted) {
  console.error(`The component's default image is ${found}, but this release builds ${wanted}.`);
  console.error(`Run \`npm run pack:component -- ${project} ${tag}\`, commit, and tag that commit.`);
  process.exit(1);
}
if (found !== wanted) writeFileSync(file, template.split(found).join(wanted));
console.log(`The component's default image is ${wanted}.`);
