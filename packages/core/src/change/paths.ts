const LOCK_FILE =
  /(?:\.(?:lock|lockb|lockfile)|[.-]lock\.(?:json|ya?ml|hcl)|(?:^|\/)(?:npm-shrinkwrap\.json|shrinkwrap\.yaml|go(?:\.work)?\.sum|(?:package|cartfile)\.resolved|pylock\.toml))$/i;
// Letter case counts here: `app/Models/Vendor/` is a project's own code.
const VENDORED =
  /(?:^|\/)(?:vendor|vendored|_vendor|node_modules|bower_components|third[_-]?party|\.yarn\/(?:cache|releases|sdks))\/|^(?:ios\/)?Pods\//;
const REVIEWER_CONFIG = /(?:^|\/)\.?opencode-reviewer\.(?:ya?ml|json)$/i;
const SENSITIVE_PLACE =
  /(?:^|\/)(?:\.github\/(?:workflows|actions)\/|\.(?:gitlab\/ci|circleci|buildkite|woodpecker|ci|opencode|ssh|husky)\/|(?:jenkinsfile|\.env)(?:\.[^/]*)?$|(?:codeowners|\.npmrc|\.netrc|\.pypirc|\.htaccess|\.htpasswd|\.gitmodules|sudoers|opencode\.jsonc?|id_(?:rsa|ecdsa|ed25519))$|(?:\.travis|\.drone|\.woodpecker|\.?appveyor|azure-pipelines|bitbucket-pipelines|cloudbuild|buildspec)\.ya?ml$)|\.gitlab-ci(?:[.-][\w-]+)?\.ya?ml$|\.(?:pem|key|p12|pfx|jks)$/i;
const SENSITIVE_WORD =
  /^(?:o?auth[nz]?|(?:un|re)?authenticat(?:e|ed|ion|or)|(?:un)?authori[sz](?:e|ed|er|ation)|crypt|crypto|cryptography|[bs]crypt|(?:en|de)crypt(?:ed|ion|or)?|cipher|secret|token|permission|credential|password|passwd|passkey|webauthn|security|login|signin|session|jwt|jwk|oidc|saml|sso|mfa|totp|rbac|acl|iam|csrf|xsrf|cors|tls|ssl|keychain|keystore|apikey|(?:api|private|signing) key|access control)s?$/;
const PROSE =
  /\.(?:md|markdown|mdx|rst|adoc|asciidoc|txt)$|(?:^|\/)(?:readme|licen[cs]e|copying|notice|authors|changelog|changes|contributing)$/i;
const BUILD_INPUT = /(?:^|\/)(?:cmakelists|robots|[^/]*(?:requirements|constraints)[^/]*|requirements\/[^/]*)\.txt$/i;
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|e2e|testdata|fixtures|__(?:tests|mocks|snapshots|fixtures)__)\//i;
const TEST_NAME =
  /[._-](?:tests?|spec|fixture)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest)\.py$|[a-z\d](?:Tests?|Spec)\.\w+$/;
const MIGRATION =
  /(?:^|\/)(?:(?:[\w-]*[_-])?migrations?|migrate|alembic|flyway|liquibase|drizzle|db\/(?:changelog|post_migrate))\/|(?:^|\/)v\d[\d._]*__[^/]*\.sql$|\.(?:up|down)\.sql$|[._-]migration\.\w+$/i;
const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|astro|py|pyi|rb|erb|php|go|rs|java|kts?|scala|groovy|gradle|swift|mm?|c|cc|cpp|cxx|h|hh|hpp|cs|fs|vb|dart|exs?|erl|hs|clj|lua|pl|pm|r|jl|zig|sol|sh|bash|zsh|fish|ps1|psm1|bat|cmd|sql|graphql|proto|tf|hcl|nix|html?|css|scss|less|jsonc?|ya?ml|toml|ini|cfg|conf|properties|xml|cmake|mk|md|mdx)$|(?:^|\/)(?:dockerfile|makefile|jenkinsfile|gemfile|rakefile|codeowners|\.env)$/i;

/** Goes by whole words, so that `authGuard.ts` is sensitive and `author.ts` is not. */
export function isSensitivePath(path: string): boolean {
  if (isReviewerConfigPath(path) || SENSITIVE_PLACE.test(path)) return true;
  const byCase = path.replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2 ");
  // The path as written is tried too, because odd casing such as `AuTh` would be split apart.
  return [byCase, path].some((spelling) =>
    spelling
      .toLowerCase()
      .split(/[^a-z]+/)
      .some((word, index, words) => SENSITIVE_WORD.test(word) || SENSITIVE_WORD.test(`${word} ${words[index + 1]}`)),
  );
}

export function isProsePath(path: string): boolean {
  return PROSE.test(path) && !BUILD_INPUT.test(path);
}

export function isTestPath(path: string): boolean {
  return TEST_FOLDER.test(path) || TEST_NAME.test(path);
}

export function isMigrationPath(path: string): boolean {
  return MIGRATION.test(path) && !isProsePath(path) && !isLockPath(path);
}

export function isLockPath(path: string): boolean {
  return LOCK_FILE.test(path);
}

export function isVendoredPath(path: string): boolean {
  return VENDORED.test(path);
}

export function isReviewerConfigPath(path: string): boolean {
  return REVIEWER_CONFIG.test(path);
}

/** The name promises text that a person wrote. */
export function isSourcePath(path: string): boolean {
  return SOURCE.test(path);
}
