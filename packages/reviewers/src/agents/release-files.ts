import { globMatcher, type ChangedFile } from "@opencode-reviewer/core";

// Paths are lower-cased before they are matched.
const NOTES =
  /(?:^|\/)(?:change-?log|changes|history|news|release[-_]?notes)(?:[-_.][\d.x]+)?(?:\.(?:mdx?|rst|txt|adoc))?$/;
const VERSION_FILE = /(?:^|\/)version(?:\.txt)?$/;
const isReleaseConfig = globMatcher([
  "{.changeset,.changes,changelog.d,changelogs,newsfragments,releasenotes,release-notes}",
  "{.releaserc,.release-it,.goreleaser,goreleaser,.bumpversion,release.config,release-please,.release-please}*",
  "{.npmignore,manifest.in,lerna.json,release.toml,release-plz.toml}",
  "{.github,.gitlab,.circleci,ci,scripts}/**/*{release,publish}*",
]);
const isManifest = globMatcher([
  "{package,composer,deno,jsr,manifest}.json",
  "{cargo,pyproject}.toml",
  "{chart,pubspec}.yaml",
  "{setup.py,setup.cfg,__init__.py,__about__.py,pom.xml,gradle.properties,mix.exs,cmakelists.txt}",
  "{version,_version,__version__}.*",
  "*.{gemspec,podspec,nuspec,csproj,props,gradle,gradle.kts}",
]);
const isPipeline = globMatcher([".gitlab-ci.yml", ".gitlab/**/*.yml", ".github/workflows", ".circleci"]);

// Anchored at the line's start, so that a dependency's `{ version = "1" }` does not count.
const VERSION_FIELD =
  /^\s*(?:(?:export|const|var)\s+){0,2}["'<@]?(?:\w+\.)?_{0,2}(?:app|package)?version(?:name|code|prefix)?_{0,2}["']?\s*[:=>"']/i;
const PUBLISHING_FIELD =
  /^\s*"?(?:publishConfig|publish|private|files|exports|main|bin|engines|peerDependencies|requires-python|python_requires|rust-version)"?\s*[:=]/;
const PUBLISHING_STEP = /\b(?:publish|semantic-release|goreleaser|twine|gem push)\b|^\s*release:/;
const LONGEST_FIELD = 200;

/** Whether the file is release notes or publishing configuration, or its patch edits a version or what is published. */
export function affectsRelease(file: ChangedFile): boolean {
  const edits = (pattern: RegExp): boolean =>
    file.hunks.some(({ lines }) =>
      lines.some(({ kind, text }) => kind !== "context" && pattern.test(text.slice(0, LONGEST_FIELD))),
    );
  return [file.path.toLowerCase(), file.oldPath.toLowerCase()].some(
    (path) =>
      NOTES.test(path) ||
      VERSION_FILE.test(path) ||
      isReleaseConfig(path) ||
      (isManifest(path) && (edits(VERSION_FIELD) || edits(PUBLISHING_FIELD) || editsInsidePublishingField(file))) ||
      (isPipeline(path) && edits(PUBLISHING_STEP)),
  );
}

/** An entry of `files` or `exports` can change while the line that opens the field is only context. */
function editsInsidePublishingField({ hunks }: ChangedFile): boolean {
  return hunks.some(({ lines }) => {
    let fieldIndent = Infinity;
    return lines.some(({ kind, text }) => {
      const indent = text.length - text.trimStart().length;
      if (indent > fieldIndent) return kind !== "context";
      fieldIndent = PUBLISHING_FIELD.test(text.slice(0, LONGEST_FIELD)) ? indent : Infinity;
      return false;
    });
  });
}
