import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The first `length` hex digits of the SHA-256 of the value's JSON. */
export function digest(value: unknown, length: number = 16): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, length);
}
