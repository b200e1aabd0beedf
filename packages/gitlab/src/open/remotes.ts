import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unescape } from "node:querystring";
import type { Env } from "@opencode-reviewer/core";
import type { MergeRequestJob } from "../ci-config.ts";
import type { Connection } from "../connect/connect.ts";

export interface Remote {
  /** Without credentials. */
  url: string;
  /** Git's environment for it, which is the only place where credentials appear. */
  env: Record<string, string>;
  /** It is the merge request's own project. Other remotes are asked for commits by id, never for a branch. */
  isTarget: boolean;
}

interface RemoteOptions {
  projectPath: string;
  origin: string | undefined;
  job: MergeRequestJob | undefined;
  env: Env;
  scratchDir: string;
  addSecret: (value: string) => void;
}

/** Where commits can be fetched from, in the order to try. */
export async function listRemotes({ client, network, token }: Connection, options: RemoteOptions): Promise<Remote[]> {
  const { origin, job } = options;
  const trust: Record<string, string> = {};
  if (network.authorities) {
    trust.GIT_SSL_CAINFO = join(options.scratchDir, "authorities.pem");
    await writeFile(trust.GIT_SSL_CAINFO, network.authorities);
  }

  const remote = (url: string, isTarget: boolean, credentials?: string): Remote => {
    const settings: [string, string][] = [];
    if (network.proxy) settings.push([`http.${client.url}.proxy`, network.proxy]);
    if (credentials) {
      const encoded = Buffer.from(credentials).toString("base64");
      options.addSecret(encoded);
      settings.push(
        [`http.${url}.extraHeader`, `Authorization: Basic ${encoded}`],
        // Git would send the header on to wherever a redirect leads.
        [`http.${url}.followRedirects`, "false"],
        ["credential.helper", ""],
      );
    }
    return { url, isTarget, env: { ...trust, ...asVariables(settings, options.env) } };
  };

  const project = remote(`${client.url}/${options.projectPath}.git`, true, `oauth2:${token}`);
  if (!origin) return [project];
  const { url, credentials } = splitCredentials(origin);
  // A runner's own address for the project comes first: it may be the only one that git can reach from there.
  return job && !job.inFork ? [remote(url, true, credentials), project] : [project, remote(url, false, credentials)];
}

function splitCredentials(address: string): { url: string; credentials?: string } {
  const url = /^https?:/i.test(address) ? URL.parse(address) : null;
  if (!url?.password) return { url: address };
  return { url: url.origin + url.pathname, credentials: unescape(`${url.username}:${url.password}`) };
}

/** Numbered after the settings that the environment already holds. */
function asVariables(settings: [string, string][], env: Env): Record<string, string> {
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  const variables: Record<string, string> = { GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    variables[`GIT_CONFIG_KEY_${first + index}`] = key;
    variables[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return variables;
}
