import { Hono } from "hono";
import { currentRouting } from "../routing/store.ts";
import type { Services } from "../services.ts";
import { anonymousId, createCallerCheck } from "./callers.ts";
import { discoveryDocument } from "./discovery.ts";
import { endpointsOf, upstreamUrl } from "./endpoints.ts";
import { forward } from "./forward.ts";
import { refusal } from "./refusal.ts";
import { PROXY_VARIABLE, readProxySettings } from "./settings.ts";

const DISCOVERY_PATH = "/.well-known/opencode";

export function proxyRoutes(services: Services): Hono {
  const app = new Hono();
  const proxy = readProxySettings(services.env);
  if (!proxy) {
    const off = (): Response => refusal(404, `The model proxy is off. Set ${PROXY_VARIABLE} on the control plane.`);
    return app.get(DISCOVERY_PATH, off).all("/proxy/*", off);
  }
  const log = (message: string): void => services.log(message);
  const checkCaller = createCallerCheck(proxy.issuers, log);
  const userKey = services.env["REVIEWER_PROXY_USER_KEY"]?.trim() || services.settings.adminToken;

  app.get(DISCOVERY_PATH, (c) => {
    const origin = services.settings.publicUrl ?? new URL(c.req.url).origin;
    return c.json(discoveryDocument(proxy, origin), 200, { "cache-control": "no-store" });
  });

  app.all("/proxy/*", async (c) => {
    const claims = await checkCaller(c.req.raw.headers);
    if (claims instanceof Response) return claims;

    const { pathname, searchParams } = new URL(c.req.url);
    const [id, ...path] = pathname.split("/").slice(2);
    const provider = proxy.providers.find((candidate) => candidate.id === id);
    if (!provider) {
      return refusal(
        404,
        `The model proxy has only these providers: ${proxy.providers.map((one) => one.id).join(", ")}.`,
      );
    }
    const url = c.req.method === "POST" && upstreamUrl(provider, path.join("/"), searchParams);
    if (!url) return refusal(404, `The model proxy forwards only POST to: ${endpointsOf(provider).join(", ")}.`);

    const { routing } = await currentRouting(services.db);
    if (routing.providers?.[provider.id]?.enabled === false) {
      return refusal(503, `Routing has switched the provider "${provider.id}" off.`);
    }
    return forward(c.req.raw, { provider, url, userId: await anonymousId(claims, userKey) }, log);
  });
  return app;
}
