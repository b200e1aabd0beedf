import { isDeepStrictEqual } from "node:util";
import { messageOf, ReviewError } from "@opencode-reviewer/core";
import { stringify } from "yaml";
import { isMapping, type Mapping } from "../../config/config-file.ts";
import { appendKeys, lineEndOf, prependInclude, readPipeline } from "./pipeline-text.ts";

export const PIPELINE_FILE = ".gitlab-ci.yml";

const WORKFLOW = {
  rules: [
    { if: '$CI_PIPELINE_SOURCE == "merge_request_event"' },
    { if: "$CI_COMMIT_BRANCH && $CI_OPEN_MERGE_REQUESTS", when: "never" },
    { when: "always" },
  ],
};

interface ReviewJob {
  /** The component's address, less its version. */
  component: string;
  version: string;
  /** Add workflow rules even though the pipeline has other jobs. */
  workflow: boolean;
}

/** The pipeline's text with the review in it, and what its owner must know. The same text if it was there already. */
export function addReview(original: string, job: ReviewJob): { text: string; warnings: string[] } {
  const mark = original.startsWith("\ufeff") ? "\ufeff" : "";
  const body = original.slice(mark.length);
  const before = body === "" || body.endsWith("\n") ? body : body + lineEndOf(body);
  const entry: Mapping = { component: `${job.component}@${job.version}` };
  const orRefuse = <Result>(step: () => Result): Result => {
    try {
      return step();
    } catch (cause) {
      throw new ReviewError("PIPELINE_NOT_EDITED", `Cannot edit ${PIPELINE_FILE}: ${messageOf(cause)}.`, {
        hint: `Nothing was written. Add this yourself, or run with --no-ci:\n${stringify({ include: [entry] })}`.trim(),
        cause,
      });
    }
  };

  const pipeline = orRefuse(() => readPipeline(before));
  const expected = { ...pipeline };
  let text = before;
  if (!hasReview(pipeline, job.component)) {
    const inputs = inputsFor(pipeline);
    if (Object.keys(inputs).length > 0) entry.inputs = inputs;
    expected.include = [entry, ...[pipeline.include ?? []].flat()];
    text = prependInclude(text, entry);
  }
  if (!("workflow" in pipeline) && (job.workflow || Object.keys(pipeline).length === 0)) {
    expected.workflow = WORKFLOW;
    text = appendKeys(text, { workflow: WORKFLOW });
  }
  orRefuse(() => {
    if (!means(text, expected)) throw new Error("its layout is one that this command cannot add to safely");
  });
  return { text: text === before ? original : mark + text, warnings: warningsFor(expected) };
}

function means(text: string, expected: Mapping): boolean {
  try {
    return isDeepStrictEqual(readPipeline(text), expected);
  } catch {
    // The edit broke the syntax, which the caller reports as it does any other change of meaning.
    return false;
  }
}

function hasReview(pipeline: Mapping, component: string): boolean {
  const includes = JSON.stringify(pipeline.include ?? []).toLowerCase();
  const signs = [`${component.toLowerCase()}@`, "/opencode-reviewer/review@", "templates/plain/review.yml"];
  return signs.some((sign) => includes.includes(sign)) || /opencode-reviewer ci\b/.test(JSON.stringify(pipeline));
}

/** GitLab rejects a job whose stage is not listed, and merges two jobs of one name. */
function inputsFor(pipeline: Mapping): Mapping {
  const stages = [pipeline.stages ?? []].flat(Infinity);
  const stage = stages.find((name) => name !== ".pre" && name !== ".post");
  return {
    ...(stage !== undefined && !stages.includes("test") && { stage }),
    ...("code-review" in pipeline && { "job-name": "opencode-review" }),
  };
}

function warningsFor(pipeline: Mapping): string[] {
  const warnings: string[] = [];
  const namesMergeRequests = (value: unknown): boolean => /merge_request/i.test(JSON.stringify(value));
  const rules = isMapping(pipeline.workflow) ? pipeline.workflow.rules : undefined;
  const includesOthers = [pipeline.include ?? []].flat().length > 1;
  if (rules && !namesMergeRequests(rules)) {
    warnings.push(
      "The workflow rules do not mention merge requests. The review runs only in merge request pipelines, so check " +
        `that they allow one, or put this rule first: - if: ${WORKFLOW.rules[0]?.if}`,
    );
  } else if (!rules && !namesMergeRequests(pipeline)) {
    const remedy =
      "workflow" in pipeline
        ? `Add these rules to the workflow:\n${stringify(WORKFLOW).trimEnd()}`
        : "Run `opencode-reviewer init --workflow` to run them there too, in place of the branch's pipeline.";
    warnings.push(
      `${includesOthers ? "Unless an included file has merge request rules, your" : "Your"} other jobs do not run in ` +
        `merge request pipelines, so the review would be the only job that a merge waits for. ${remedy}`,
    );
  }
  if (includesOthers && !pipeline.stages) {
    warnings.push("If an included file lists stages without `test`, give the review's include the input `stage`.");
  }
  return warnings;
}
