// OpenCode fails a whole search at one match that is over 64 KB or not UTF-8, as in a minified or Latin-1 file.
// This keeps the place of such a match and leaves out its text.
const SHORTEN_MATCHES = String.raw`
/^[{]"type":"match"/ && (length($0) > 65536 || index($0, ",\"lines\":{\"bytes\":")) {
  match($0, /,"line_number":[0-9]+,"absolute_offset":[0-9]+/)
  text = "\"lines\":{\"text\":\"(a line that is too long or not UTF-8)\"}"
  $0 = substr($0, 1, index($0, ",\"lines\":{")) text substr($0, RSTART, RLENGTH) ",\"submatches\":[]}}"
}
{ print }`;

const quote = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** The `rg` that OpenCode runs. Without `--no-ignore`, a change could hide files from searches with an ignore file. */
export function ripgrepScript(binary: string): string {
  const search = `${quote(binary)} --no-ignore "$@"`;
  return `#!/bin/sh
command -v awk >/dev/null || exec ${search}
exec 4>&1
# sh has no pipefail, so ripgrep's status leaves the pipe on descriptor 3.
exit "$({ { ${search} 3>&-; echo $? >&3; } | LC_ALL=C awk ${quote(SHORTEN_MATCHES)} >&4; } 3>&1)"
`;
}
