import { messageOf, ReviewError } from "@opencode-reviewer/core";

const TIMEOUT_MS = 10_000;

export interface PlaneRequest {
  method?: "PUT" | "POST";
  body?: unknown;
  ifMatch?: string;
}

export type CallPlane = (path: string, request?: PlaneRequest) => Promise<{ data: unknown; etag: string }>;

export function planeClient(url: string, token: string, signal: AbortSignal): CallPlane {
  return async (path, { method, body, ifMatch } = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        ...(ifMatch && { "if-match": ifMatch }),
      },
      ...(method && { body: JSON.stringify(body) }),
      redirect: "manual",
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    }).catch((cause: Error) => {
      throw new ReviewError("CONTROL_PLANE_UNREACHABLE", `Cannot reach ${url}: ${messageOf(cause.cause ?? cause)}`, {
        hint: "Check --url, and that the control plane is running.",
        cause,
      });
    });
    const data = (await response.json().catch(() => undefined)) as { error?: string } | undefined;
    if (response.ok && data) return { data, etag: response.headers.get("etag") ?? "" };
    const hints: Record<number, string> = {
      400: "Correct the arguments. A model is written provider/model.",
      401: "Set REVIEWER_ADMIN_TOKEN to this control plane's admin token.",
      403: "Set REVIEWER_ADMIN_TOKEN.",
      404: "Check --url, and `routing history` for the versions.",
      412: "Run the command again.",
    };
    throw new ReviewError(
      "CONTROL_PLANE_REFUSED",
      `${url} answered ${response.status}. ${data?.error ?? "It is not a control plane."}`,
      {
        hint: hints[response.status] ?? "Check --url, and the control plane's log.",
      },
    );
  };
}
