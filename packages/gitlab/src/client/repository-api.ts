import type { BaseResourceOptions } from "@gitbeaker/requester-utils";
import { Commits, Repositories, RepositoryFiles } from "@gitbeaker/rest";
import { z } from "zod";
import { parse, Sha, User } from "./schemas.ts";

const TreeEntry = z.object({ id: Sha, type: z.string(), path: z.string(), mode: z.string() });
const Commit = z.object({ id: Sha });
const StoredFile = z.object({ content: z.string(), size: z.number(), last_commit_id: Sha });
const CommitComment = z.object({ note: z.string(), author: User });
const RelatedMergeRequest = z.object({ iid: z.number(), state: z.string(), target_branch: z.string() });

const SYMBOLIC_LINK = "120000";
const PAGES = { perPage: 100 };

/** One project's files and commits. */
export interface RepositoryApi {
  /** The commit that a branch or a tag points at. */
  tip(ref: string): Promise<string>;
  /** The regular files in a folder and below it. The empty path is the root. */
  files(commit: string, folder: string): Promise<{ path: string; blob: string }[]>;
  /** `lastCommit` is the newest that changed the file. */
  file(commit: string, path: string): Promise<{ base64: string; size: number; lastCommit: string }>;
  /** In any state. */
  mergeRequestsOf(commit: string): Promise<z.infer<typeof RelatedMergeRequest>[]>;
  comments(commit: string): Promise<{ body: string; author: User }[]>;
  createComment(commit: string, body: string): Promise<unknown>;
}

export function createRepositoryApi(resource: BaseResourceOptions<false>, project: string): RepositoryApi {
  const commits = new Commits(resource);
  return {
    tip: async (ref) => (await parse("a commit", Commit, commits.show(project, ref, { stats: false }))).id,
    async files(ref, path) {
      const query = { ref, ...(path && { path }), recursive: true, ...PAGES };
      const listing = new Repositories(resource).allRepositoryTrees(project, query);
      return (await parse("a folder", z.array(TreeEntry), listing))
        .filter(({ type, mode }) => type === "blob" && mode !== SYMBOLIC_LINK)
        .map((entry) => ({ path: entry.path, blob: entry.id }));
    },
    async file(ref, path) {
      const file = await parse("a file", StoredFile, new RepositoryFiles(resource).show(project, path, ref));
      return { base64: file.content, size: file.size, lastCommit: file.last_commit_id };
    },
    mergeRequestsOf: (sha) =>
      parse("a commit's merge requests", z.array(RelatedMergeRequest), commits.allMergeRequests(project, sha)),
    async comments(sha) {
      const listed = await parse("a commit's comments", z.array(CommitComment), commits.allComments(project, sha));
      return listed.map(({ note, author }) => ({ body: note, author }));
    },
    createComment: (sha, body) => commits.createComment(project, sha, body),
  };
}
