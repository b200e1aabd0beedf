import { type FakeUser, ROLE, type Token } from "../state/accounts.ts";
import type { Instance, Project } from "../state/instance.ts";
import type { MergeRequest } from "../state/records.ts";
import { forbidden, found } from "../state/refusal.ts";
import { integer, type Parameters } from "./parameters.ts";

export interface Call {
  instance: Instance;
  token: Token;
  user: FakeUser;
  url: URL;
  path: Record<string, string>;
  parameters: Parameters;
}

interface Access {
  jobToken?: boolean;
  /** Accepted besides `api` and, for reads, `read_api`. `*` is any. */
  scopes?: string[];
}

export interface Route extends Access {
  method: string;
  pattern: RegExp;
  answer(call: Call): Response;
}

/** `line` is a method and a path under `/api/v4`, such as `GET /users/:id`. */
export function route(line: string, answer: (call: Call) => Response, access: Access = {}): Route {
  const [method = "", path = ""] = line.split(" ");
  return { method, pattern: new RegExp(`^/api/v4${path.replace(/:(\w+)/g, "(?<$1>[^/]+)")}/?$`), answer, ...access };
}

/** Like `route`, with a path under one merge request. */
export function mergeRequestRoute(
  line: string,
  answer: (call: Call, mr: MergeRequest) => Response,
  access?: Access,
): Route {
  const [method, path = ""] = line.split(" ");
  const find = (call: Call): MergeRequest => {
    const { instance, user } = call;
    const candidates = visibleProject(call) === instance.project ? instance.mergeRequests : [];
    const iid = integer(call.path["iid"], "merge_request_iid");
    const kind = /^\/(notes|discussions)/.test(path) ? "MergeRequest" : undefined;
    const mr = found(
      candidates.find((candidate) => candidate.iid === iid),
      kind,
    );
    if (user.accessLevel < ROLE.reporter) throw forbidden();
    return mr;
  };
  return route(`${method} /projects/:id/merge_requests/:iid${path}`, (call) => answer(call, find(call)), access);
}

export function visibleProject({ instance, token, path }: Call): Project {
  const project = instance.findProject(path["id"] ?? "");
  const visible = token.user.accessLevel > 0 && (token.jobProjectId ?? project?.id) === project?.id;
  return found(visible ? project : undefined, "Project");
}

export function created(body: unknown): Response {
  return Response.json(body, { status: 201 });
}

export function noContent(): Response {
  return new Response(null, { status: 204 });
}

export function paged<T>({ url, path, parameters }: Call, items: T[], present: (item: T) => unknown): Response {
  const page = Math.max(integer(parameters["page"], "page") ?? 1, 1);
  const size = Math.min(Math.max(integer(parameters["per_page"], "per_page") ?? 20, 1), 100);
  const last = Math.max(Math.ceil(items.length / size), 1);
  const pages = { prev: page > 1 && page <= last ? page - 1 : "", next: page < last ? page + 1 : "", first: 1, last };
  const links = Object.entries(pages)
    .filter(([, number]) => number !== "")
    .map(([relation, number]) => {
      const link = new URL(url);
      // GitLab repeats path parameters in the query.
      const query = { id: path["id"], noteable_id: path["iid"], page: number, per_page: size };
      for (const [name, value] of Object.entries(query)) if (value) link.searchParams.set(name, String(value));
      return `<${link.href}>; rel="${relation}"`;
    });
  const headers = {
    link: links.join(", "),
    "x-page": String(page),
    "x-per-page": String(size),
    "x-next-page": String(pages.next),
    "x-prev-page": String(pages.prev),
    "x-total": String(items.length),
    "x-total-pages": String(last),
  };
  return Response.json(items.slice((page - 1) * size, page * size).map(present), { headers });
}
