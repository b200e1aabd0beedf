import { once } from "node:events";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";

export const AUDIENCE = "https://reviewer.test";
export const UPSTREAM_KEY = "upstream-key-0123456789";

export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Publishes its key where GitLab does, and signs ID tokens like a job's. */
export async function startIssuer() {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  const jwks = JSON.stringify({ keys: [{ ...(await exportJWK(publicKey)), kid: "one" }] });
  const server = await listen((request, response) =>
    request.url === "/oauth/discovery/keys" ? response.end(jwks) : response.writeHead(500).end(),
  );
  const usual = {
    iss: server.url,
    aud: AUDIENCE,
    sub: "project_path:group/app",
    user_id: "7",
    namespace_path: "group",
  };
  return {
    ...server,
    jwks,
    entry: { issuer: server.url, audience: AUDIENCE, claims: { namespace_path: ["group", "group/*"] } },
    sign: (claims = {}, { alg = "RS256", key = privateKey } = {}) =>
      new SignJWT({ ...usual, exp: Math.floor(Date.now() / 1000) + 600, ...claims })
        .setProtectedHeader({ alg, kid: "one" })
        .sign(key),
  };
}

export const aProvider = (api, baseUrl) => ({
  api,
  baseUrl,
  apiKeyEnv: "UPSTREAM_KEY",
  models: { big: { context: 200_000, price: { input: 3, output: 15 } } },
});

export const proxyEnv = (document) => ({ UPSTREAM_KEY, REVIEWER_PROXY: JSON.stringify(document) });
