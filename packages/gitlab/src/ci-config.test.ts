import { expect, it } from "vitest";
import { readCiContext } from "./ci-config.ts";
import { readAddress } from "./connect/address.ts";

const JOB = {
  CI_API_V4_URL: "https://gitlab.test/root/api/v4",
  CI_PROJECT_ID: "2",
  CI_MERGE_REQUEST_PROJECT_ID: "1",
  CI_MERGE_REQUEST_ID: "900",
  CI_MERGE_REQUEST_IID: "3",
  CI_COMMIT_SHA: "tip",
  CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: "",
};

it("addresses a fork's merge request in the parent", () => {
  const serverUrl = "https://gitlab.test/root";
  expect(readCiContext(JOB)).toMatchObject({ serverUrl, project: "1", iid: 3, head: "tip", inFork: true });
});

it("finds nothing to review in a branch pipeline or a merge train", () => {
  expect(readCiContext({ CI_COMMIT_SHA: "tip" }).kind).toBe("none");
  expect(readCiContext({ ...JOB, CI_MERGE_REQUEST_EVENT_TYPE: "merge_train" }).kind).toBe("none");
});

it.each([
  { url: "https://gitlab.test/a/b/-/merge_requests/1", host: undefined, error: "sent only to https://gitlab.com" },
  { url: "https://gitlab.com/a/b/-/merge_requests/1", host: "gitlab.test", error: "sent only to https://gitlab.test" },
  { url: "http://gitlab.test/a/b/-/merge_requests/1", host: "gitlab.test", error: "not to http://gitlab.test" },
  { url: "https://gitlab.test/a/b/-/issues/1", host: "gitlab.test", error: "not the address of a merge request" },
])("refuses $url when GITLAB_HOST is $host", ({ url, host, error }) => {
  expect(() => readAddress(url, { GITLAB_HOST: host })).toThrow(error);
});

it("takes the URL root from GITLAB_HOST", () => {
  const env = { GITLAB_HOST: "gitlab.test/root/" };
  expect(readAddress("https://gitlab.test/root/a/b/-/merge_requests/12/diffs#note_1", env)).toMatchObject({
    iid: 12,
    readings: [{ serverUrl: "https://gitlab.test/root", project: "a/b" }],
  });
});
