import { SEVERITIES, type FindingDraft } from "../findings/finding.ts";
import { readAnswer } from "./answer-element.ts";
import { codeOf, isCdata, MalformedAnswer, oneOf, proseOf, type Tag, type TagReader } from "./tag-reader.ts";

const FIELDS = ["title", "quote", "body", "fix"];

/** Lenient about what surrounds the element and what its fields hold; strict about anything that could lose a finding. */
export function parseFindings(text: string): { ok: true; findings: FindingDraft[] } | { ok: false; problem: string } {
  const answer = readAnswer(text, {
    name: "findings",
    spelling: "findings",
    children: "finding",
    read: readFindings,
    empty: () => [],
  });
  return answer.ok ? { ok: true, findings: answer.value } : answer;
}

function readFindings(reader: TagReader): FindingDraft[] {
  const findings: FindingDraft[] = [];
  for (let tag; (tag = reader.nextChild("findings", ["finding"]));) findings.push(readFinding(reader, tag));
  // `<findings><!-- could not read the patch --></findings>` says something other than "clean".
  if (findings.length === 0) throw new MalformedAnswer("The <findings> element holds only a comment.");
  return findings;
}

function readFinding(reader: TagReader, tag: Tag): FindingDraft {
  const severity = oneOf(SEVERITIES, tag, "severity");
  const fields = tag.selfClosing ? new Map<string, string>() : readFields(reader);
  const title = proseOf(fields.get("title") ?? "").replace(/\s+/g, " ");
  const body = fields.get("body");
  if (title === "") throw new MalformedAnswer("A <finding> has no <title>.");
  if (body === undefined) throw new MalformedAnswer("A <finding> has no <body>.");
  const line = Number(/^L?(\d{1,9})(?!\d)/i.exec(tag.attributes.get("line") ?? "")?.[1]);
  const rule = tag.attributes.get("rule");
  const quote = codeOf(fields.get("quote") ?? "");
  const fix = codeOf(fields.get("fix") ?? "");
  return {
    severity,
    file: tag.attributes.get("file") ?? "",
    ...(line > 0 && { line }),
    ...(rule && { rule }),
    title,
    body: proseOf(body),
    ...(quote && { quote }),
    ...(fix && { fix }),
  };
}

function readFields(reader: TagReader): Map<string, string> {
  const fields = new Map<string, string>();
  for (let tag; (tag = reader.nextChild("finding", FIELDS));) {
    const { name } = tag;
    if (fields.has(name)) throw new MalformedAnswer(`A <finding> has more than one <${name}>.`);
    const raw = reader.content(tag, String.raw`<(?:${FIELDS.join("|")})[\s/>]|</finding\s*>`);
    // A field that was left open runs on to the same field of the next finding, which would vanish in it.
    const nextFinding = isCdata(raw) ? -1 : raw.search(/<finding\s[^<>]*=/i);
    if (nextFinding !== -1 && raw.slice(nextFinding).toLowerCase().includes(`<${name}`)) {
      throw new MalformedAnswer(`A <${name}> element is not closed; wrap code that holds such tags in CDATA.`);
    }
    fields.set(name, raw);
  }
  return fields;
}
