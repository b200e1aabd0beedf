import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { gitEnvironment } from "../git/bare-repository.ts";
import { ROLE, type Token } from "../state/accounts.ts";
import type { Instance } from "../state/instance.ts";
import { mergedResult } from "../state/merge-requests.ts";

const READING_SCOPES = ["api", "read_api", "read_repository", "write_repository"];

function authenticate(instance: Instance, request: Request): Token | undefined {
  const encoded = /^basic (.+)/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";
  const [username, secret] = Buffer.from(encoded, "base64").toString().split(":");
  try {
    const token = instance.accounts.authenticate(secret);
    if (token.jobProjectId) return username === "gitlab-ci-token" ? token : undefined;
    return token.scopes.some((scope) => READING_SCOPES.includes(scope)) ? token : undefined;
  } catch {
    return undefined;
  }
}

/** Serves fetches. Pushes go through `FakeMergeRequest.push`. */
export async function serveGit(instance: Instance, request: Request, path: string, action: string): Promise<Response> {
  const token = authenticate(instance, request);
  if (!token) {
    const headers = { "www-authenticate": 'Basic realm="GitLab"' };
    return new Response("HTTP Basic: Access denied.", { status: 401, headers });
  }
  const project = instance.findProject(path);
  if (!project || token.user.accessLevel === 0) {
    return new Response("The project you were looking for could not be found.", { status: 404 });
  }
  if (token.user.accessLevel < ROLE.reporter || (token.jobProjectId ?? project.id) !== project.id) {
    return new Response("You are not allowed to download code from this project.", { status: 403 });
  }
  const body = Buffer.from(await request.arrayBuffer());
  // Merge refs cost two git calls each, so only those that a client may want are made.
  const wanted = (iid: number): boolean =>
    request.headers.get("git-protocol") !== "version=2" || body.includes(`merge-requests/${iid}/merge`);
  for (const mr of instance.mergeRequests) if (wanted(mr.iid)) mergedResult(instance, mr);

  // Version 2 of the protocol hands out any commit, whatever the settings say.
  const { fetchById = true } = instance.options;
  const backend = spawn("git", ["-c", `uploadpack.allowAnySHA1InWant=${fetchById}`, "http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...gitEnvironment(),
      GIT_PROJECT_ROOT: project.repository.dir,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: (fetchById && request.headers.get("git-protocol")) || "",
      PATH_INFO: `/${action}`,
      REQUEST_METHOD: request.method,
      QUERY_STRING: new URL(request.url).search.slice(1),
      CONTENT_TYPE: request.headers.get("content-type") ?? "",
      HTTP_CONTENT_ENCODING: request.headers.get("content-encoding") ?? "",
    },
  });
  // The backend may refuse without reading its input; its answer says why.
  backend.stdin.on("error", () => {}).end(body);
  const [output] = await Promise.all([buffer(backend.stdout), once(backend, "close")]);
  const end = output.indexOf("\r\n\r\n");
  const lines = output.toString("utf8", 0, end).split("\r\n");
  const headers = new Headers(lines.map((line) => line.split(": ", 2) as [string, string]));
  const status = Number.parseInt(headers.get("status") ?? "200");
  return new Response(new Uint8Array(output.subarray(end + 4)), { status, headers });
}
