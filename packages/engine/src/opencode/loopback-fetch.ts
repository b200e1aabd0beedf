import { Agent, request as httpRequest } from "node:http";
import { Readable } from "node:stream";

/** A fetch for our own server on loopback. The global one may have been told to use a proxy. */
export function createLoopbackFetch(): { fetch: typeof fetch; close: () => void } {
  const agent = new Agent();

  async function loopbackFetch(...args: Parameters<typeof fetch>): Promise<Response> {
    const request = args[0] instanceof Request ? args[0] : new Request(...args);
    const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
    const options = { agent, method: request.method, headers: Object.fromEntries(request.headers) };
    return new Promise((resolve, reject) => {
      httpRequest(request.url, options, (response) => {
        const init = { status: response.statusCode, headers: response.headers as Record<string, string> };
        if (response.statusCode !== 204) return resolve(new Response(Readable.toWeb(response) as ReadableStream, init));
        response.resume();
        resolve(new Response(null, init));
      })
        .on("error", reject)
        .end(body);
    });
  }
  return { fetch: loopbackFetch, close: () => agent.destroy() };
}
