import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { expect, it, onTestFinished } from "vitest";
import { aFolder, aGitlab, open } from "../gitlab.fixture.ts";

function aCertificate(): { file: string; tls: { key: string; cert: string } } {
  const cwd = aFolder();
  const command =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert -subj /CN=test";
  const names = ["-addext", "subjectAltName=IP:127.0.0.1"];
  execFileSync("openssl", [...command.split(" "), ...names], { cwd, stdio: "ignore" });
  const file = join(cwd, "cert");
  return { file, tls: { key: readFileSync(join(cwd, "key"), "utf8"), cert: readFileSync(file, "utf8") } };
}

/** Forwards to the one server, whatever it is asked for, and lists who asked. */
async function aProxy(serverUrl: string): Promise<{ url: string; clients: Set<string> }> {
  const { hostname: host, port } = new URL(serverUrl);
  const clients = new Set<string>();
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    clients.add(headers["user-agent"]?.startsWith("git/") ? "git" : "api");
    const path = incoming.url?.replace(/^http:\/\/[^/]+/, "");
    const answer = request({ host, port, method, headers, path }, (response) =>
      response.pipe(outgoing.writeHead(response.statusCode ?? 502, response.headers)),
    );
    incoming.pipe(answer);
  });
  proxy.on("connect", ({ headers }, socket) => {
    clients.add(headers["user-agent"]?.startsWith("git/") ? "git" : "api");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(Number(port), host), socket, () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, clients };
}

it("names an untrusted certificate, and trusts it with a CA file, through a proxy too", async () => {
  const { file, tls } = aCertificate();
  const gitlab = await aGitlab({ tls });
  const { url, head } = gitlab.openMergeRequest({ files: { b: "b\n" } });
  const openWith = (env = {}): ReturnType<typeof open> =>
    open({ dir: aFolder(), env: { GITLAB_TOKEN: gitlab.token, ...env } }, { url });
  await expect(openWith()).rejects.toThrow(/certificate of 127.* is not trusted/);
  expect((await openWith({ CI_SERVER_TLS_CA_FILE: file })).head.commit).toBe(head);

  const proxy = await aProxy(gitlab.url);
  await openWith({ NODE_EXTRA_CA_CERTS: file, HTTPS_PROXY: proxy.url });
  expect([...proxy.clients]).toEqual(["api", "git"]);
});

it.each([
  { NO_PROXY: "", clients: ["api", "git"] },
  { NO_PROXY: "127.0.0.1", clients: [] },
])("obeys HTTP_PROXY with NO_PROXY=$NO_PROXY", async ({ NO_PROXY, clients }) => {
  const gitlab = await aGitlab();
  const { url } = gitlab.openMergeRequest({ files: { b: "b\n" } });
  const proxy = await aProxy(gitlab.url);
  await open({ dir: aFolder(), env: { GITLAB_TOKEN: gitlab.token, HTTP_PROXY: proxy.url, NO_PROXY } }, { url });
  expect([...proxy.clients]).toEqual(clients);
});
