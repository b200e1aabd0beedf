import type { ConfigureContext } from "@opencode-reviewer/core";
import { readVariable } from "./variables.ts";

const PROXIES = ["HTTPS_PROXY", "HTTP_PROXY", "https_proxy", "http_proxy"];
const EXEMPTIONS = ["NO_PROXY", "no_proxy"];
const CERTIFICATES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"];
const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

export const NETWORK_VARIABLES = [...PROXIES, ...EXEMPTIONS, ...CERTIFICATES];

/** OpenCode inherits no variable, and needs these to reach a provider from inside a company's network. */
export function passNetworkSettings(context: ConfigureContext): void {
  const { env } = context;
  for (const name of [...PROXIES, ...CERTIFICATES]) {
    const value = readVariable(env, name);
    if (value) context.setOpenCodeEnv(name, value);
  }

  const proxies = PROXIES.flatMap((name) => readVariable(env, name) ?? []);
  for (const secret of proxies.flatMap(secretsOfProxy)) context.addSecret(secret);

  // A proxy cannot reach this machine's loopback, where OpenCode itself and local models listen.
  const listed = EXEMPTIONS.flatMap((name) => readVariable(env, name)?.split(/[\s,]+/) ?? []).filter(Boolean);
  const hosts = listed.includes("*") ? ["*"] : [...new Set([...listed, ...(proxies.length > 0 ? LOOPBACK : [])])];
  if (hosts.length > 0) for (const name of EXEMPTIONS) context.setOpenCodeEnv(name, hosts.join(","));
}

function secretsOfProxy(address: string): string[] {
  const [, user, password] = /^(?:\w+:\/\/)?([^:]*):(.+)@/.exec(address) ?? [];
  if (!password) return [];
  // A short password is too common a word to mask, so it is masked with what surrounds it.
  const spellings = [password, `${user}:${password}@`, address];
  try {
    return [...spellings, decodeURIComponent(password)];
  } catch {
    // It holds a bare percent sign, so it was not encoded.
    return spellings;
  }
}
