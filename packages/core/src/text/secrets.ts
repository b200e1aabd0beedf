const MASK = "[redacted]";
// Masking a placeholder such as "test" or "ollama" would garble ordinary words.
const SHORTEST_SECRET = 8;
const SECRET_VARIABLE = /(^|_)(KEY|TOKEN|SECRET|PASSWORD)(_|$)/i;

/** The values that must appear in no output. */
export class Secrets {
  /** Longest first, so that a secret which contains another is masked whole. */
  #spellings: string[] = [];

  add(value: string): void {
    // A key of several lines is printed line by line in patches and code frames.
    const parts = [value, ...value.split("\n").filter((line) => !line.includes("-----"))].map((part) => part.trim());
    const spellings = parts.filter((part) => part.length >= SHORTEST_SECRET).flatMap(spellingsOf);
    this.#spellings = [...new Set([...this.#spellings, ...spellings])].sort((a, b) => b.length - a.length);
  }

  /** Adds every variable whose name says that it holds a secret, for output that no plugin has vouched for. */
  addFromEnv(env: Readonly<Record<string, string | undefined>>): void {
    for (const [name, value] of Object.entries(env)) if (value && SECRET_VARIABLE.test(name)) this.add(value);
  }

  redact(text: string): string {
    return this.#spellings.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
  }

  /** A copy of JSON-like data with every string redacted. */
  redactData<Data>(data: Data): Data {
    if (typeof data === "string") return this.redact(data) as Data;
    if (Array.isArray(data)) return data.map((item: unknown) => this.redactData(item)) as Data;
    if (typeof data !== "object" || data === null) return data;
    return Object.fromEntries(Object.entries(data).map(([key, item]) => [key, this.redactData<unknown>(item)])) as Data;
  }
}

function spellingsOf(secret: string): string[] {
  const base64 = btoa(Array.from(new TextEncoder().encode(secret), (byte) => String.fromCharCode(byte)).join(""));
  return [
    secret,
    encodeURIComponent(secret.toWellFormed()),
    JSON.stringify(secret).slice(1, -1),
    base64.replace(/=+$/, ""),
  ];
}
