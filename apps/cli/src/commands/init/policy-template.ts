/** Every key is commented out, so that the operator's settings stay in effect until the team chooses otherwise. */
export const POLICY_TEMPLATE = `# This repository's policy for opencode-reviewer. It is read from the target branch, so an edit applies once merged.
# Every key is optional. Models, budgets and plugins belong in the operator's file.

# Paths to skip, besides lock files and generated or vendored code.
# ignore: ["fixtures/", "*.snap"]

# Paths that always get the full review, besides the built-in ones such as auth/.
# sensitive: ["src/billing/"]

# What a reviewer could not tell from the code. With no paths, it applies to every change.
# instructions:
#   - paths: ["src/api/**"]
#     text: Every handler checks the caller's tenant.

# Agents to switch off.
# agents: { documentation: false }

# This many warnings withhold approval.
# thresholds: { warnings: 3 }

# Merge requests to leave unreviewed. A skip never approves.
# skip: { drafts: true, labels: [no-review] }

# The language that findings are written in.
# language: English
`;
